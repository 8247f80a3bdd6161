### A person's own problem, which is a folder.

unknown-problem = there is no problem `{ $name }`.{ $nearest ->
    [none] {""}
   *[some] {" "}Did you mean { $nearest }?
} The problems are { $ids }
    help: for any other, put an input and its answer in a folder, as 1.in and 1.out, and name that with a slash: ./folder. docs/your-own-problem.md has more
folder-not-built-in = { $folder } is a folder, and this command needs a game that is built in. A folder works with check, run, grade, gen, validate, solve and new
folder-missing = there is no folder { $folder }
folder-no-cases = { $folder } has no case. It needs an input and its answer, such as 1.in and 1.out, or a solution.* with a format.txt or a generator
folder-makes-no-cases = { $folder } cannot make a case: that needs a solution.* with a format.txt or a generator
folder-cannot-validate = { $folder } has neither a format.txt nor a validator that gridtick can run
folder-no-format = { $folder } has no format.txt
folder-no-answer = the answer to { $name } is not known: there is no answer file for it, and the problem has no solution.* that can give one
folder-unpaired = not used, because they have no answer file and their names do not end in .in: { $files }
folder-bad-limit = { $file } needs a time limit of 0.001 to 3600 seconds and a memory limit of 1 to 65536 MB
folder-unknown-language = { $file } is in a language that gridtick cannot build
folder-no-time-limit = { $folder } states no time limit, so it is { $seconds } s. --time-limit sets another

folder-unsupported = gridtick cannot judge { $folder }: { $what }
folder-interactive = it is an interactive problem
folder-needs-checker = it has many right answers (isSpecialJudge) and no checker
folder-setting = { $file } asks for `{ $setting }`

## The problem's own faults. $role is "reference", "generator", "validator" or "checker".

folder-fault = the problem's { $role ->
    [reference] reference
    [generator] generator
    [validator] validator
   *[checker] checker
} { $file } { $what }, so nothing is judged. This is no fault of a solution.
folder-not-built = does not compile
folder-crashes = crashes
folder-hangs = takes over { $seconds } s
folder-exceeds = uses too much memory or prints too much
folder-contradicts = contradicts the answer to { $name }
folder-refuses = refuses { $name }
folder-refuses-answer = refuses the right answer to { $name }
folder-refuses-all = refuses every input that format.txt gives
folder-breaks-format = prints an input that does not fit format.txt
folder-input = The input:
folder-argument = Its argument: { $argument }
