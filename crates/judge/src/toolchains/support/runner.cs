// Runs the driver's Main, or else the solution's, on a stack of 16 MB. The runtime takes seconds to
// report the overflow of a larger one, so endless recursion would look like a time-out.
static class GridtickRunner {
    const System.Reflection.BindingFlags Static = System.Reflection.BindingFlags.Static
        | System.Reflection.BindingFlags.Public | System.Reflection.BindingFlags.NonPublic;

    static int Main(string[] arguments) {
        System.Reflection.MethodInfo main = null;
        foreach (System.Type type in typeof(GridtickRunner).Assembly.GetTypes()) {
            if (type == typeof(GridtickRunner) || main != null && type.Name != "GridtickDriver") continue;
            foreach (var method in type.GetMethods(Static)) {
                if (method.Name == "Main" && method.GetParameters().Length < 2) main = method;
            }
        }
        int code = 0;
        var thread = new System.Threading.Thread(() => code = Call(main, arguments), 16 << 20);
        thread.Start();
        thread.Join();
        return code;
    }

    static int Call(System.Reflection.MethodInfo main, string[] arguments) {
        try {
            object result = main.Invoke(null, main.GetParameters().Length == 0 ? null : new object[] {arguments});
            var task = result as System.Threading.Tasks.Task;
            if (task != null) task.Wait();
            return result is int ? (int) result : System.Environment.ExitCode;
        } catch (System.Exception wrapper) {
            // Only the end of standard error is kept, and a thousand frames would push out the name.
            string[] lines = (wrapper.InnerException ?? wrapper).ToString().Split('\n');
            System.Console.Error.WriteLine(string.Join("\n", lines, 0, System.Math.Min(lines.Length, 50)));
            System.Environment.Exit(1);
            return 1;
        }
    }
}
