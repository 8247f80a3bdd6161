import com.sun.jdi.*;
import com.sun.jdi.connect.*;
import com.sun.jdi.event.*;
import com.sun.jdi.request.*;
import java.io.*;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.*;
import java.util.*;

// Records a Java or Kotlin program's variables, line by line. See docs/contributing/tracing.md.
//
// Arguments: the class path, the main class, the source file's name, and a folder for each run.
// The debugger and the program share one JVM, so values are copied directly, not over the wire.
class GridtickTracer {
    static final int MOST_STEPS = 30_000, MOST_BYTES = 4 << 20, MOST_CPU_MILLISECONDS = 1500;
    // The time cap waits for this many events, so that a slow machine still records a small game whole.
    static final int LEAST_ROUNDS = 256;
    // So many steps on so few lines are a loop that fills or scans an array. It runs unwatched.
    static final int LOOP_STEPS = 300, LOOP_LINES = 5;

    // The debugger puts references here, which turns them into the objects themselves.
    static final Object[] HANDOVER = new Object[256];

    static VirtualMachine vm;
    static ArrayReference handover;
    static String source;
    static boolean isKotlin;

    final Writer out;
    final List<BreakpointRequest> places = new ArrayList<>();
    final Map<ReferenceType, List<Field>> statics = new LinkedHashMap<>();
    final Map<Location, List<LocalVariable>> visible = new HashMap<>();
    final ArrayDeque<Integer> recent = new ArrayDeque<>();
    // A caller's variables stay here during a call, which may change them.
    final Map<String, Object> variables = new LinkedHashMap<>();
    final Map<String, Value> mirrors = new HashMap<>();
    final Map<String, String> copies = new HashMap<>();
    Set<Integer> skipped = new HashSet<>();
    int steps, bytes, line;
    volatile boolean hasCrashed;

    GridtickTracer(Writer out) {
        this.out = out;
    }

    public static void main(String[] arguments) throws Exception {
        PrintStream errors = System.err;
        try {
            source = arguments[2];
            isKotlin = source.endsWith(".kt");
            attach();
            for (int at = 3; at < arguments.length; at++) {
                run(arguments[0], arguments[1], Paths.get(arguments[at]));
            }
        } catch (Throwable error) {
            errors.println("gridtick: the tracer failed\n" + error);
        }
        // Even Runtime.halt can wait for ever on a thread of the program that is still suspended.
        if (vm != null) vm.exit(0);
    }

    static void attach() throws Exception {
        Class<?> support = Class.forName("jdk.internal.vm.VMSupport");
        Properties agent = (Properties) support.getMethod("getAgentProperties").invoke(null);
        String address = agent.getProperty("sun.jdwp.listenerAddress");
        for (AttachingConnector connector : Bootstrap.virtualMachineManager().attachingConnectors()) {
            if (!connector.name().endsWith("SocketAttach")) continue;
            Map<String, Connector.Argument> options = connector.defaultArguments();
            options.get("hostname").setValue("127.0.0.1");
            options.get("port").setValue(address.substring(address.lastIndexOf(':') + 1));
            vm = connector.attach(options);
        }
        ReferenceType self = vm.classesByName("GridtickTracer").get(0);
        handover = (ArrayReference) self.getValue(self.fieldByName("HANDOVER"));
        // A program that calls System.exit stays suspended there, and the next run starts.
        ReferenceType system = vm.classesByName("java.lang.System").get(0);
        enable(vm.eventRequestManager().createBreakpointRequest(system.methodsByName("exit").get(0).location()));
        ClassPrepareRequest loads = vm.eventRequestManager().createClassPrepareRequest();
        for (String library : new String[] {"java.*", "jdk.*", "sun.*", "com.sun.*", "kotlin.*", "GridtickTracer*", "GridtickCopier*"}) {
            loads.addClassExclusionFilter(library);
        }
        enable(loads);
    }

    static void enable(EventRequest request) {
        request.setSuspendPolicy(EventRequest.SUSPEND_EVENT_THREAD);
        request.enable();
    }

    static void run(String classPath, String mainClass, Path folder) throws Exception {
        Path words = Paths.get("gridtick.words"), answer = Paths.get("gridtick.answer");
        if (Files.exists(folder.resolve(words))) {
            Files.copy(folder.resolve(words), words, StandardCopyOption.REPLACE_EXISTING);
        }
        System.setIn(new FileInputStream(folder.resolve("gridtick.stdin").toFile()));
        // A run that is cut while it prints keeps that stream locked, so each has its own, unbuffered.
        File stdout = folder.resolve("gridtick.stdout").toFile();
        System.setOut(new PrintStream(stdout));
        System.setErr(new PrintStream(OutputStream.nullOutputStream()));
        List<URL> classes = new ArrayList<>();
        for (String entry : classPath.split(File.pathSeparator)) classes.add(Paths.get(entry).toUri().toURL());
        // A loader of its own gives each run fresh static fields.
        ClassLoader loader = new URLClassLoader(classes.toArray(new URL[0]));
        ThreadGroup threads = new ThreadGroup("program");
        try (Writer out = Files.newBufferedWriter(folder.resolve("gridtick.trace"))) {
            GridtickTracer tracer = new GridtickTracer(out);
            new Thread(threads, () -> tracer.callMain(loader, mainClass), "program", 64 << 20).start();
            tracer.follow(threads, stdout);
        }
        if (Files.exists(answer)) Files.move(answer, folder.resolve(answer));
    }

    void callMain(ClassLoader loader, String name) {
        try {
            gridtick_runner.Launcher.callMain(loader.loadClass(name));
        } catch (ReflectiveOperationException crash) {
            hasCrashed = true;
        }
    }

    void follow(ThreadGroup threads, File stdout) throws Exception {
        long deadline = cpuMilliseconds() + MOST_CPU_MILLISECONDS;
        boolean hasEnded = false;
        for (int round = 1; !hasEnded && steps < MOST_STEPS && bytes + stdout.length() < MOST_BYTES; round++) {
            if (round >= LEAST_ROUNDS && round % 64 == 0 && cpuMilliseconds() > deadline) break;
            EventSet events = vm.eventQueue().remove(5);
            if (events == null) {
                hasEnded = threads.activeCount() == 0;
                continue;
            }
            for (Event event : events) {
                if (event instanceof ClassPrepareEvent) breakOnEveryLine(((ClassPrepareEvent) event).referenceType());
                if (!(event instanceof BreakpointEvent)) continue;
                if (places.contains(event.request())) reach((BreakpointEvent) event);
                else hasEnded = ((BreakpointEvent) event).location().declaringType().name().equals("java.lang.System");
            }
            if (!hasEnded) events.resume();
        }
        if (hasEnded) {
            finishStep();
            out.write(hasCrashed ? "{\"end\":\"crash\"}\n" : "{\"end\":\"exit\"}\n");
        } else {
            for (ThreadReference thread : vm.allThreads()) {
                ThreadGroupReference group = thread.threadGroup();
                if (group != null && group.name().equals("program")) thread.suspend();
            }
        }
        vm.eventRequestManager().deleteEventRequests(places);
    }

    static long cpuMilliseconds() {
        return ProcessHandle.current().info().totalCpuDuration().get().toMillis();
    }

    void breakOnEveryLine(ReferenceType type) {
        try {
            if (!type.sourceName().equals(source)) return;
            List<Field> fields = new ArrayList<>(type.fields());
            fields.removeIf(field -> !field.isStatic() || field.isSynthetic() || field.isEnumConstant() || ownName(field.name()) == null);
            if (!fields.isEmpty()) statics.put(type, fields);
            // The file's name leaves out the lines that Kotlin has inlined from its library.
            for (Location place : type.allLineLocations(null, source)) {
                if (isKotlin && isGenerated(place.method())) continue;
                places.add(vm.eventRequestManager().createBreakpointRequest(place));
                enable(places.get(places.size() - 1));
            }
        } catch (AbsentInformationException generated) {
            // A class that the JVM made has no lines.
        }
    }

    // Kotlin gives accessors and bare constructors a declaration's line. A stop there would take the
    // blame for whatever the caller's line does next.
    static boolean isGenerated(Method method) throws AbsentInformationException {
        String name = method.name();
        if (method.isBridge() || name.startsWith("access$") || name.endsWith("$default")) return true;
        if (method.allLineLocations().stream().map(Location::lineNumber).distinct().count() > 1) return false;
        String property = name.replaceFirst("^(get|set)", "");
        boolean isAccessor = name.matches("(get|set|is).+")
            && method.declaringType().fields().stream().anyMatch(field -> field.name().equalsIgnoreCase(property));
        return isAccessor || method.isConstructor();
    }

    // A variable's name in the source, or null if Kotlin made it up. A captured one begins with `$`.
    static String ownName(String name) {
        if (!isKotlin) return name;
        if (name.indexOf('$', 1) > 0 || name.equals("INSTANCE") || name.equals("Companion")) return null;
        return name.replace("$", "");
    }

    void reach(BreakpointEvent event) throws Exception {
        watch(event.thread().frame(0), event.location());
        finishStep();
        line = event.location().lineNumber();
        recent.add(line);
        if (recent.size() > LOOP_STEPS) recent.remove();
        Set<Integer> loop = new HashSet<>(recent);
        if (recent.size() < LOOP_STEPS || loop.size() > LOOP_LINES) loop.clear();
        if (loop.equals(skipped)) return;
        skipped = loop;
        for (BreakpointRequest place : places) place.setEnabled(!loop.contains(place.location().lineNumber()));
    }

    void watch(StackFrame frame, Location place) throws Exception {
        Map<String, Value> values = new TreeMap<>();
        statics.forEach((type, fields) -> type.getValues(fields).forEach((field, value) -> values.put(field.name(), value)));
        if (!visible.containsKey(place)) visible.put(place, visibleVariables(frame));
        String scope = place.method().name() + ":";
        if (!visible.get(place).isEmpty()) {
            frame.getValues(visible.get(place)).forEach((local, value) -> values.put(scope + ownName(local.name()), value));
        }
        if (!place.method().isStatic()) values.put(place.declaringType().name() + ":this", frame.thisObject());

        List<String> names = new ArrayList<>();
        List<Value> references = new ArrayList<>();
        values.forEach((name, value) -> {
            if (Objects.equals(mirrors.put(name, value), value)) return;
            if (value instanceof PrimitiveValue) {
                variables.put(name, ((PrimitiveValue) value).longValue());
            } else if (names.size() < HANDOVER.length) {
                names.add(name);
                references.add(value);
            }
        });
        if (!names.isEmpty()) handover.setValues(0, references, 0, names.size());
        for (int at = 0; at < names.size(); at++) variables.put(names.get(at), HANDOVER[at]);
    }

    static List<LocalVariable> visibleVariables(StackFrame frame) {
        try {
            List<LocalVariable> locals = new ArrayList<>(frame.visibleVariables());
            locals.removeIf(local -> ownName(local.name()) == null);
            return locals;
        } catch (AbsentInformationException generated) {
            return Collections.emptyList();
        }
    }

    void finishStep() throws IOException {
        StringJoiner changes = new StringJoiner(",");
        variables.forEach((name, value) -> {
            String copy = GridtickCopier.json(value);
            if (!copy.equals(copies.put(name, copy))) changes.add(GridtickCopier.json(name) + ":" + copy);
        });
        String step = "{\"line\":" + line + ",\"skipped\":" + skipped + ",\"set\":{" + changes + "}}\n";
        out.write(step);
        bytes += step.length();
        steps++;
    }
}
