### What keeps a solution from being run, or a picture from being made.

picture-long-list = { $count } frames are too many to draw: such a file holds { $most }
picture-too-large = a picture of { $width } by { $height } pixels is too large to draw
picture-no-glyph = the font for GIF and PNG has no { $letter }
picture-not-a-font = the added font is not a TrueType or OpenType file
picture-cut-short = the picture was cut short
setup-not-compiled = the solution does not compile
setup-cannot = cannot { $doing }: { $reason }
doing-write = write to the scratch folder
doing-copy = copy the files that the command names
doing-run = run { $program }
doing-read = read { $folder }
doing-scratch = make a scratch folder in { $folder }
doing-trace = run the tracer
setup-empty-command = the command is empty
setup-no-command = there is no command `{ $name }`
setup-not-on-path = `{ $name }` is not on the PATH. Did you mean ./{ $name }?
setup-not-executable = { $name } is not executable. To judge a source file, leave out the `--`
setup-large-copy = the command runs in a scratch folder, with copies of the files that it names, and { $file } is too large to copy (over { $most_megabytes } MB or { $most_files } files in all). Name it by its absolute path
remedy-sortedcontainers = Install it with `apt install python3-sortedcontainers`, or elsewhere with pip
remedy-gods = Use a slice, a map or `container/list` in its place
remedy-lodash = Install it beside your file with `npm install lodash`
remedy-npm = Install it beside your file, with `npm install` and its name
setup-lacks-library = it lacks a library of its compiler here: { $line }
setup-refused = it stopped at something that confinement refuses ({ $line }). Read it, and if you trust it, grade it with --unconfined
setup-over-limit = it exceeds the { $limit } limit
setup-prints-nothing = it prints nothing
setup-exit-code = it exits with code { $code }
setup-crashes = it crashes
setup-cannot-write = cannot write to { $folder }: { $reason }. Set { $variable } to another folder
setup-cannot-execute = { $folder } does not let programs run. Set { $variable } to another folder
setup-missing-package = LeetCode has the package { $name }, and this machine does not, so your file is not judged. { $remedy }
setup-no-tool = there is no `{ $names }` on the PATH. Install { $install }, or name one with --compiler
setup-no-chosen-tool = { $chooser } names `{ $chosen }`, but there is no such command. Correct it, or install { $install }
setup-broken-tool =
    { $program } does not work:
    { $output }
install-c = a C compiler (`apt install gcc`, `xcode-select --install`, MinGW-w64 on Windows)
install-cpp = a C++ compiler (`apt install g++`, `xcode-select --install`, MinGW-w64 on Windows)
install-csharp = the .NET SDK (`brew install dotnet`) or Mono (`apt install mono-mcs`)
install-go = Go (`apt install golang-go`, `brew install go`, `winget install GoLang.Go`)
install-node = Node.js (`apt install nodejs`, `brew install node`, `winget install OpenJS.NodeJS`)
install-java = a JDK (`apt install default-jdk`, `brew install --cask temurin`, `winget install Microsoft.OpenJDK.21`)
install-kotlin = the Kotlin compiler (`sdk install kotlin`, `brew install kotlin`)
install-python = Python 3 (`apt install python3`, `brew install python`, python.org on Windows)
install-rust = Rust (with rustup, or `apt install rustc`)
install-typescript = TypeScript (`npm install -g typescript`) or Node.js 22.13 or later
setup-no-mono = there is no `mono` on the PATH. Install { $install }
setup-no-sdk = `dotnet` has no SDK. Install { $install }, or use `--compiler mcs`
setup-no-java = there is no `java` on the PATH. Install { $install }
setup-java-folder = Java cannot use the temporary folder: { $error }
setup-old-python = { $program } is Python { $major }.{ $minor }, and gridtick needs 3.7 or later. Name a newer one with --compiler, or run a whole program as a command: gridtick check PROBLEM -- { $command } FILE
setup-no-tsc = there is no `tsc` on the PATH, and this Node.js cannot run this file by itself: { $cause }. Install TypeScript, with `npm install -g typescript`
no-main-method = The file has no method `main`.
no-main-function = The file has no function `main`.
setup-or = ` or `
setup-install =
    { $cause }
    Install { $install }
setup-trivial =
    even a trivial { $language } program does not { $verb ->
        [compile] compile
       *[run] run
    } here, so your file is not judged. Repair the toolchain, or name another with --compiler. The cause:
    { $cause }
picture-too-long = { unit-name }s { $from } to { $to } are too many to draw: such a file holds { $most } frames
