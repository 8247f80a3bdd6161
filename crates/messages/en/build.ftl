## Why a file does not compile or start

calls-do-not-fit-class = The judge's calls do not fit your class. It calls `{ $constructor }` and then `{ $call }`. Check their names, their parameters and what they return, and that they are public.
calls-do-not-fit-function = The judge's call does not fit your function. It calls `{ $call }`, and expects the rows. Check its parameters and what it returns.
in-the-call = in the call: { $messages }
compiler-stopped = The compiler was stopped: it took too much time or memory.
code-fence = Line { $line } has three backticks, which belong to the page that the code was copied from. Keep only the code between such lines.
unclosed-brace = A closing brace is missing. The brace on line { $line } is still open at the end of the file, so look in the block that it starts.
python-2 = This is Python 2, and it was run as Python 3. Change `raw_input()` to `input()`, `print x` to `print(x)`, `xrange` to `range`, and `/` between integers to `//`. Or run a whole program as it is: in your command, put `-- python2` before the file's name, and put both last.
visual-studio-only = `{ $name }` is for Visual Studio only, and the judge refuses it too. Remove such headers, and use the standard names, such as `scanf` for `scanf_s` and `long long` for `__int64`.
old-toolchain = The { $language } toolchain on this machine seems to be older than the judge's: it lacks `{ $feature }`. Install a newer one, and name it with --compiler if it is not the first on the PATH.
old-mono = Mono is older than the judge's .NET: it lacks `{ $feature }`. Install the .NET SDK, and add `--compiler dotnet`.
needs-gcc = The judge's compiler differs from this one: GCC takes this, and Clang does not. Name GCC with --compiler, or use standard C++, such as a `vector` for an array whose size is a variable.
toolchain-older = This { $language } toolchain is version { $ours }, which is older than { $judge }'s. If the code is right, install a newer one, and name it with --compiler.
toolchain-clang = This compiler is Clang, and the judge's compiler or library is GCC's. If the code is right there, name GCC with --compiler: after `brew install gcc`, it has a name such as `g++-15`.
toolchain-mono = This compiler is Mono, which is older than the judge's .NET. If the code is right, install the .NET SDK, and add `--compiler dotnet`.
missing-package = `{ $name }` is not installed here, and is not beside your file. Check its spelling. The judge has little beyond the standard library, so it may be best to do without it.

## What an accepted file used, and the judge does not have

sibling-file = It uses `{ $name }`, which was found beside it. A judge takes one file, so copy that code in, or remove it, before you submit.
not-a-program = { $judge } takes a whole program, and this is only a function. Add code that reads the input, calls it and prints the rows.
not-a-class = { $judge } takes only its class, outside any other class or namespace. Write it in that form before you submit.
headline-mended = { $headline }, as mended below
headline-other-files = { $headline }, but a judge takes one file
headline-not-a-program = { $headline }, but the judge takes a whole program
headline-not-a-class = { $headline }, but the judge takes a bare class
submission-heading = Before you submit
submission-mended = This verdict is for a mended text, so hand in that text and not your file. { $mends }
submission-command = This prints it:
submission-text = The text to hand in
mend-odd-spaces = No-break and invisible spaces are replaced.
mend-editor-marks = Only the part between your editor's marks is kept.
mend-coding-line = The comment that names an encoding is removed.
mend-package = The package's name is removed.
mend-main-class = The class that starts the program is named `{ $name }`.
mend-not-public = `{ $name }` is no longer public.
mend-import = The missing `{ $statement }` is added.
mend-demo = Your own test code, from line { $line }, is left out.
