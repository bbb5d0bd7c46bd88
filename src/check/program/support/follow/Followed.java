// Logs what goes into a program's queues and what comes out, and the tests that it makes. See
// follow/log.rs and follow/decision.rs.
//
// Each class overrides only the methods in which the others of its superclass end.
package wallbreak;

import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.Map;

public class Followed {
    private static final int MOST_EVENTS = 200000, MOST_TESTS = 20000, MOST_ITEMS = 6;
    /** The numbers of the first and the last test that come out as the third number says, or null. */
    private static final int[] FLIP = readFlip();
    private static FileOutputStream log, testLog;
    private static int events, tests;

    public static class LinkedList<E> extends java.util.LinkedList<E> {
        public LinkedList() {}
        public LinkedList(Collection<? extends E> entries) { super(entries); }
        @Override public boolean add(E entry) { return super.add(note('+', this, entry)); }
        @Override public void add(int at, E entry) { super.add(at, note('+', this, entry)); }
        @Override public void addFirst(E entry) { super.addFirst(note('+', this, entry)); }
        @Override public void addLast(E entry) { super.addLast(note('+', this, entry)); }
        @Override public boolean addAll(Collection<? extends E> entries) {
            for (E entry : entries) note('+', this, entry);
            return super.addAll(entries);
        }
        @Override public E peek() { return note('?', this, super.peek()); }
        @Override public E poll() { return note('-', this, super.poll()); }
        @Override public E pollFirst() { return note('-', this, super.pollFirst()); }
        @Override public E pollLast() { return note('-', this, super.pollLast()); }
        @Override public E remove(int at) { return note('-', this, super.remove(at)); }
        @Override public E removeFirst() { return note('-', this, super.removeFirst()); }
        @Override public E removeLast() { return note('-', this, super.removeLast()); }
    }

    public static class ArrayDeque<E> extends java.util.ArrayDeque<E> {
        public ArrayDeque() {}
        public ArrayDeque(int capacity) { super(capacity); }
        public ArrayDeque(Collection<? extends E> entries) { super(entries); }
        @Override public void addFirst(E entry) { super.addFirst(note('+', this, entry)); }
        @Override public void addLast(E entry) { super.addLast(note('+', this, entry)); }
        @Override public E peek() { return note('?', this, super.peek()); }
        @Override public E pollFirst() { return note('-', this, super.pollFirst()); }
        @Override public E pollLast() { return note('-', this, super.pollLast()); }
    }

    public static class PriorityQueue<E> extends java.util.PriorityQueue<E> {
        public PriorityQueue() {}
        public PriorityQueue(int capacity) { super(capacity); }
        public PriorityQueue(Comparator<? super E> order) { super(order); }
        public PriorityQueue(int capacity, Comparator<? super E> order) { super(capacity, order); }
        public PriorityQueue(Collection<? extends E> entries) { super(entries); }
        @Override public boolean offer(E entry) { return super.offer(note('+', this, entry)); }
        @Override public E poll() { return note('-', this, super.poll()); }
    }

    public static class Stack<E> extends java.util.Stack<E> {
        @Override public boolean add(E entry) { return super.add(note('+', this, entry)); }
        @Override public E push(E entry) { return super.push(note('+', this, entry)); }
        @Override public E pop() { return note('-', this, super.pop()); }
    }

    /** It may hold a frontier, which a loop goes through. */
    public static class ArrayList<E> extends java.util.ArrayList<E> {
        public ArrayList() {}
        public ArrayList(int capacity) { super(capacity); }
        public ArrayList(Collection<? extends E> entries) { super(entries); }
        @Override public boolean add(E entry) { return super.add(note('+', this, entry)); }
        @Override public void add(int at, E entry) { super.add(at, note('+', this, entry)); }
        @Override public E remove(int at) { return note('-', this, super.remove(at)); }
        // These two override something only from Java 21 on.
        public E removeFirst() { return remove(0); }
        public E removeLast() { return remove(size() - 1); }
        @Override public Iterator<E> iterator() {
            Iterator<E> entries = super.iterator();
            return new Iterator<E>() {
                public boolean hasNext() { return entries.hasNext(); }
                public E next() { return note('-', ArrayList.this, entries.next()); }
                public void remove() { entries.remove(); }
            };
        }
    }

    /** Stands for each part of a condition. */
    public static boolean test(String label, boolean outcome, Object[] values) {
        if (tests >= MOST_TESTS) return outcome;
        int number = tests++;
        if (FLIP != null) return FLIP[0] <= number && number <= FLIP[1] ? FLIP[2] == 1 : outcome;
        StringBuilder line = new StringBuilder().append(events).append(outcome ? " 1 " : " 0 ").append(label);
        for (Object value : values) {
            String text = String.valueOf(value instanceof Number || value instanceof Boolean ? value : "");
            if (value instanceof Character) text = new String(new char[] {'\'', (Character) value, '\''});
            line.append('\t').append(text.replace('\n', ' ').replace('\t', ' '));
        }
        try {
            if (testLog == null) testLog = new FileOutputStream("wallbreak.tests");
            testLog.write(line.append('\n').toString().getBytes("UTF-8"));
        } catch (IOException failed) {
            // The program goes on, and no line will be named.
        }
        return outcome;
    }

    private static int[] readFlip() {
        try (BufferedReader file = new BufferedReader(new FileReader("wallbreak.flip"))) {
            String[] words = file.readLine().split(" ");
            return new int[] {Integer.parseInt(words[0]), Integer.parseInt(words[1]), Integer.parseInt(words[2])};
        } catch (IOException none) {
            return null;
        }
    }

    /** Logs one event, and hands the entry back. */
    private static synchronized <E> E note(char kind, Object container, E entry) {
        if (entry == null || events > MOST_EVENTS) return entry;
        String line = "!";
        try {
            if (++events <= MOST_EVENTS) {
                line = kind + " " + System.identityHashCode(container) + " " + callingLine() + " " + show(entry, 0);
            }
            if (log == null) log = new FileOutputStream("wallbreak.log");
            log.write((line + "\n").getBytes("UTF-8"));
        } catch (IOException | IllegalAccessException failed) {
            // The program goes on, unfollowed.
        }
        return entry;
    }

    private static int callingLine() {
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            String owner = frame.getClassName();
            if (!owner.startsWith("wallbreak.") && !owner.startsWith("java.")) return frame.getLineNumber();
        }
        return 0;
    }

    private static String show(Object value, int depth) throws IllegalAccessException {
        if (value == null || value instanceof Number || value instanceof Boolean) return String.valueOf(value);
        if (value instanceof String || value instanceof Character) {
            String text = value.toString().replace('\n', ' ');
            return text.substring(0, Math.min(text.length(), 24));
        }
        if (depth > 2) return "...";
        if (value instanceof Collection) value = ((Collection<?>) value).toArray();
        if (value instanceof Map.Entry) {
            value = new Object[] {((Map.Entry<?, ?>) value).getKey(), ((Map.Entry<?, ?>) value).getValue()};
        }
        java.util.List<String> parts = new java.util.ArrayList<>();
        if (value.getClass().isArray()) {
            for (int at = 0; at < Math.min(Array.getLength(value), MOST_ITEMS); at++) {
                parts.add(show(Array.get(value, at), depth + 1));
            }
            return "[" + String.join(", ", parts) + "]";
        }
        for (Class<?> type = value.getClass(); type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (parts.size() < MOST_ITEMS && isReadable(field)) {
                    parts.add(field.getName() + "=" + show(field.get(value), depth + 1));
                }
            }
        }
        return "(" + String.join(", ", parts) + ")";
    }

    private static boolean isReadable(Field field) {
        if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) return false;
        // A link to the entry before is no part of this one.
        if (field.getType() == field.getDeclaringClass()) return false;
        // Java's own classes keep all that is not public.
        if (field.getDeclaringClass().getClassLoader() == null) return Modifier.isPublic(field.getModifiers());
        field.setAccessible(true);
        return true;
    }
}
