// Runs one program again and again, each time with new classes and streams. See run/worker.rs.
package wallbreak;

import java.io.*;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.util.*;
import java.util.jar.JarFile;

public class Worker {
    private static final int FINISHED = 6, CRASHED = 21;
    private static final Map<String, byte[]> CLASS_FILES = new Hashtable<>();
    /** These take the place of FileDescriptor's in the program. */
    public static FileDescriptor in, out;
    private static OutputStream output;
    private static BufferedReader lines;
    // Null while the run goes on.
    private static volatile Integer ending;

    /** The argument is the class to run, or a jar that names it. */
    public static void main(String[] arguments) throws Exception {
        String main = arguments[0];
        if (main.endsWith(".jar")) {
            main = new JarFile(main).getManifest().getMainAttributes().getValue("Main-Class");
        }
        InputStream requests = System.in;
        PrintStream answers = System.out;
        while (requests.read() >= 0) {
            answers.write(run(main));
            answers.flush();
        }
    }

    private static int run(String mainClass) throws Exception {
        ending = null;
        try (FileInputStream stdin = new FileInputStream("wallbreak.in");
                FileOutputStream stdout = new FileOutputStream("wallbreak.out")) {
            in = stdin.getFD();
            out = stdout.getFD();
            output = stdout;
            lines = null;
            System.setIn(new BufferedInputStream(stdin));
            // As the real one, it loses what has not been flushed by the end.
            System.setOut(new PrintStream(new BufferedOutputStream(stdout), true));
            try {
                callMain(new FreshClasses().loadClass(mainClass));
            } catch (Throwable crash) {
                end(CRASHED);
            }
            Thread[] threads = new Thread[Thread.activeCount() + 8];
            for (int at = Thread.enumerate(threads) - 1; at >= 0; at--) {
                if (threads[at] != Thread.currentThread() && !threads[at].isDaemon()) threads[at].join();
            }
            end(FINISHED);
        }
        return ending;
    }

    /** From Java 25 on, main need not be public or static, nor take arguments. */
    private static void callMain(Class<?> owner) throws Exception {
        Method main = null;
        for (Method method : owner.getDeclaredMethods()) {
            boolean takesWords = Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class});
            boolean isFit = takesWords || main == null && method.getParameterCount() == 0;
            if (method.getName().equals("main") && isFit) main = method;
        }
        if (main == null) main = owner.getMethod("main", String[].class);
        Object instance = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = owner.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        main.setAccessible(true);
        main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
    }

    /** These two take the place of IO.readln, which would go on reading the first run's input. */
    public static String readln() throws IOException {
        if (lines == null) lines = new BufferedReader(new InputStreamReader(System.in));
        return lines.readLine();
    }

    public static String readln(String prompt) throws IOException {
        System.out.print(prompt);
        return readln();
    }

    /** Takes the place of System.exit in the program. */
    public static void exit(int status) throws IOException {
        end(status == 0 ? FINISHED : CRASHED);
        throw new Error("exit");
    }

    private static synchronized void end(int how) throws IOException {
        if (ending == null) ending = how;
        output.close();
    }

    /** Loads the program's own classes anew, so that their static fields start afresh. */
    private static class FreshClasses extends ClassLoader {
        FreshClasses() {
            super(getSystemClassLoader());
        }

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            for (String shared : new String[] {"java.", "javax.", "jdk.", "sun.", "kotlin.", "wallbreak.Worker"}) {
                if (name.startsWith(shared)) return getParent().loadClass(name);
            }
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) return loaded;
            try {
                if (!CLASS_FILES.containsKey(name)) CLASS_FILES.put(name, redirected(read(name)));
            } catch (IOException missing) {
                throw new ClassNotFoundException(name);
            }
            byte[] bytes = CLASS_FILES.get(name);
            return defineClass(name, bytes, 0, bytes.length);
        }
    }

    private static byte[] read(String name) throws IOException {
        try (InputStream in = ClassLoader.getSystemResourceAsStream(name.replace('.', '/') + ".class")) {
            if (in == null) throw new FileNotFoundException(name);
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            for (int next = in.read(); next >= 0; next = in.read()) bytes.write(next);
            return bytes.toByteArray();
        }
    }

    private static final List<String> REPLACED = Arrays.asList(
            "java/lang/System.exit", "java/lang/IO.readln", "java/io/FileDescriptor.in", "java/io/FileDescriptor.out");

    // The tags of a class file's constants, and how many bytes follow each tag.
    private static final int TEXT = 1, LONG = 5, DOUBLE = 6, CLASS = 7, FIELD = 9, METHOD = 10;
    private static final int[] SIZES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    /** A class file that uses this class's members in place of those that would reach past the run. */
    private static byte[] redirected(byte[] file) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(file);
        int count = bytes.getChar(8), end = 10;
        // Where each constant's bytes begin, after its tag.
        int[] places = new int[count];
        String[] texts = new String[count];
        List<Integer> members = new ArrayList<>();
        for (int number = 1; number < count; number++) {
            int tag = file[end], place = places[number] = end + 1;
            end = place + SIZES[tag] + (tag == TEXT ? bytes.getChar(place) : 0);
            if (tag == TEXT) texts[number] = new String(file, place + 2, end - place - 2, "UTF-8");
            if (tag == FIELD || tag == METHOD) members.add(place);
            if (tag == LONG || tag == DOUBLE) number++;
        }
        for (int member : members) {
            String owner = texts[bytes.getChar(places[bytes.getChar(member)])];
            String name = texts[bytes.getChar(places[bytes.getChar(member + 2)])];
            if (REPLACED.contains(owner + "." + name)) bytes.putChar(member, (char) (count + 1));
        }
        // Two constants are added: this class's name, and this class.
        bytes.putChar(8, (char) (count + 2));
        ByteArrayOutputStream result = new ByteArrayOutputStream();
        DataOutputStream data = new DataOutputStream(result);
        data.write(file, 0, end);
        data.writeByte(TEXT);
        data.writeUTF("wallbreak/Worker");
        data.writeByte(CLASS);
        data.writeShort(count);
        data.write(file, end, file.length - end);
        return result.toByteArray();
    }
}
