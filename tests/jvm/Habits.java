import java.io.*;
import java.util.*;

// Does what the first line of its input names.
public class Habits {
    static int runs = 0;
    static final List<long[]> kept = new ArrayList<>();

    static int dive(int depth) {
        return depth == 0 ? 0 : 1 + dive(depth - 1);
    }

    static void later(String text, boolean isDaemon) {
        Thread thread = new Thread(() -> {
            try {
                Thread.sleep(isDaemon ? 2000 : 30);
            } catch (InterruptedException stopped) {
                return;
            }
            System.out.println(text);
        });
        thread.setDaemon(isDaemon);
        thread.start();
    }

    static class Hook {
        static void add() {
            Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook")));
        }
    }

    static class Property {
        static void set() {
            System.out.println(System.setProperty("seen", "yes"));
        }
    }

    public static void main(String[] args) throws Exception {
        // One byte at a time, and not through System.in's buffer, so that the rest stays unread.
        InputStream raw = new FileInputStream(FileDescriptor.in);
        StringBuilder habit = new StringBuilder();
        for (int next; (next = raw.read()) > '\n'; ) habit.append((char) next);
        System.out.println(++runs);
        switch (habit.toString()) {
            case "plain": System.out.println(new Scanner(System.in).next() + " 뱀"); break;
            case "exit": try { System.exit(0); } finally { System.out.println("finally"); }
            case "exit-3": System.exit(3);
            case "exit-beside-a-thread": later("late", true); System.exit(0);
            case "halt": Runtime.getRuntime().halt(0);
            case "throw": throw new IllegalStateException("oops");
            case "thread": later("late", false); break;
            case "daemon": later("late", true); break;
            case "close": System.in.close(); System.out.close(); System.out.println("lost"); System.err.close(); break;
            case "close-descriptor": raw.close(); break;
            case "replace-streams": System.setIn(null); System.setOut(System.err); System.out.println("moved"); break;
            case "dev-stdin": System.out.println(new Scanner(new File("/dev/stdin")).hasNext()); break;
            case "descriptor-out": new FileOutputStream(FileDescriptor.out).write('x'); break;
            case "unflushed": new PrintWriter(System.out).println("lost"); break;
            case "output-path":
                try (Writer out = new FileWriter(System.getenv("OUTPUT_PATH"), true)) { out.write("answer"); }
                break;
            case "files": System.out.println(new File("folder").mkdir() + " " + new File("note").createNewFile()); break;
            case "hook": Hook.add(); break;
            case "property": Property.set(); break;
            case "deep": System.out.println(dive(200000)); break;
            case "endless-recursion": dive(-1); break;
            case "warning":
                try { new Thread(null, null, "vast", 1L << 60).start(); } catch (OutOfMemoryError refused) { }
                break;
            case "compilers":
                System.out.println(java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments());
                break;
            case "flood": while (true) System.out.write(new byte[1 << 16], 0, 1 << 16);
            case "slow": Thread.sleep(1500); break;
            case "hang": Thread.sleep(600000); break;
            case "heavy": kept.add(new long[20 << 20]); break;
            case "hog": while (true) kept.add(new long[1 << 16]);
            default: throw new AssertionError(habit);
        }
    }
}
