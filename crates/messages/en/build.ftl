## Why a file does not compile or start

calls-do-not-fit-class = The judge's calls do not fit your class. It calls `{ $constructor }` and then `{ $call }`. Check their names, their parameters and what they return, and that they are public.
calls-do-not-fit-function = The judge's call does not fit your function. It calls `{ $call }`, and expects the rows. Check its parameters and what it returns.
in-the-call = in the call: { $messages }
compiler-stopped = The compiler was stopped: it took too much time or memory.{ $messages }
code-fence = Line { $line } has three backticks, which belong to the page that the code was copied from. Keep only the code between such lines.
unclosed-brace = A closing brace is missing. The brace on line { $line } is still open at the end of the file, so look in the block that it starts.
python-2 = This is Python 2, and it was run as Python 3. Change `raw_input()` to `input()`, `print x` to `print(x)`, `xrange` to `range`, and `/` between integers to `//`. Or run a whole program as it is: in your command, put `-- python2` before the file's name, and put both last.
visual-studio-only = `{ $name }` is for Visual Studio only, and the judge refuses it too. Remove such headers, and use the standard names, such as `scanf` for `scanf_s` and `long long` for `__int64`.
old-toolchain = The { $language } toolchain on this machine seems to be older than the judge's: it lacks `{ $feature }`. Install a newer one, and name it with --compiler if it is not the first on the PATH.
old-mono = Mono is older than the judge's .NET: it lacks `{ $feature }`. Install the .NET SDK, and add `--compiler dotnet`.
needs-gcc = The judge's compiler differs from this one: GCC takes this, and Clang does not. Name GCC with --compiler, or use standard C++, such as a `vector` for an array whose size is a variable.
missing-package = `{ $name }` is not installed here, and is not beside your file. Check its spelling. The judge has little beyond the standard library, so it may be best to do without it.

## What an accepted file used, and the judge does not have

sibling-file = It uses `{ $name }`, which was found beside it. A judge takes one file, so copy that code in, or remove it, before you submit.
missing-import = It lacks `{ $statement }`, which was added for this check. The judge does not add it, so add it before you submit.
