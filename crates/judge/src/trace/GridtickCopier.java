import java.lang.reflect.*;
import java.util.*;

// Copies one value as JSON, without running any of the program's code.
class GridtickCopier {
    static final int MOST_ITEMS = 256, MOST_GRID_SIDE = 32, MOST_DEPTH = 40, MOST_PARTS = 4096;
    static final Set<String> LIBRARY_RECORDS = Set.of("java.awt.Point", "kotlin.Pair", "kotlin.Triple");
    static final Map<Class<?>, List<Field>> FIELDS = new HashMap<>();

    final StringBuilder out = new StringBuilder();
    final List<Object> open = new ArrayList<>();
    int parts;

    static String json(Object value) {
        try {
            GridtickCopier copier = new GridtickCopier();
            copier.copy(value, MOST_ITEMS);
            return copier.out.toString();
        } catch (RuntimeException | IllegalAccessException halfChanged) {
            return "null";
        }
    }

    void copy(Object value, int most) throws IllegalAccessException {
        if (value instanceof Number && !isOwn(value)) out.append(((Number) value).longValue());
        else if (value instanceof Character) out.append((int) (Character) value);
        else if (value instanceof Boolean) out.append((Boolean) value ? 1 : 0);
        else if (value instanceof Enum) out.append(((Enum<?>) value).ordinal());
        else if (value instanceof String || value instanceof StringBuilder) copyText(value.toString());
        else if (value == null || isOpen(value) || open.size() > MOST_DEPTH || ++parts > MOST_PARTS) out.append("null");
        else {
            open.add(value);
            copyContainer(value, most);
            open.remove(open.size() - 1);
        }
    }

    boolean isOpen(Object value) {
        for (Object outer : open) if (outer == value) return true;
        return false;
    }

    static boolean isOwn(Object value) {
        return value.getClass().getClassLoader() != null && !value.getClass().getName().startsWith("kotlin.");
    }

    void copyContainer(Object value, int most) throws IllegalAccessException {
        String type = value.getClass().getName();
        if (isOwn(value) || LIBRARY_RECORDS.contains(type)) {
            copyFields(value);
        } else if (type.startsWith("kotlin.jvm.internal.Ref$")) {
            // The box around a `var` that a lambda or a local function captures.
            copy(FIELDS.computeIfAbsent(value.getClass(), GridtickCopier::fields).get(0).get(value), most);
        } else if (value instanceof Map) {
            out.append("{\"#map\":");
            copy(((Map<?, ?>) value).entrySet(), most);
            out.append('}');
        } else if (value instanceof Map.Entry) {
            copy(new Object[] {((Map.Entry<?, ?>) value).getKey(), ((Map.Entry<?, ?>) value).getValue()}, most);
        } else if (value instanceof Collection) {
            copyArray(((Collection<?>) value).toArray(), most);
        } else if (value.getClass().isArray()) {
            copyArray(value, most);
        } else {
            out.append("null");
        }
    }

    void copyArray(Object array, int most) throws IllegalAccessException {
        int length = Array.getLength(array);
        Object first = length > 0 ? Array.get(array, 0) : null;
        boolean isGrid = first != null && first.getClass().isArray() && Array.getLength(first) > MOST_GRID_SIDE;
        if (isGrid) most = MOST_GRID_SIDE;
        out.append('[');
        for (int at = 0; at < Math.min(length, most); at++) {
            if (at > 0) out.append(',');
            if (array instanceof int[]) out.append(((int[]) array)[at]);
            else copy(Array.get(array, at), most);
        }
        out.append(']');
    }

    void copyFields(Object value) throws IllegalAccessException {
        String separator = "";
        out.append('{');
        for (Field field : FIELDS.computeIfAbsent(value.getClass(), GridtickCopier::fields)) {
            out.append(separator).append('"').append(field.getName()).append("\":");
            copy(field.get(value), MOST_ITEMS);
            separator = ",";
        }
        out.append('}');
    }

    static List<Field> fields(Class<?> type) {
        List<Field> fields = new ArrayList<>(Arrays.asList(type.getDeclaredFields()));
        fields.removeIf(field -> Modifier.isStatic(field.getModifiers()) || field.isSynthetic() || !field.trySetAccessible());
        return fields;
    }

    void copyText(String text) {
        out.append('"');
        for (char letter : text.substring(0, Math.min(text.length(), MOST_ITEMS)).toCharArray()) {
            out.append(letter < ' ' || letter == '"' || letter == '\\' || Character.isSurrogate(letter) ? ' ' : letter);
        }
        out.append('"');
    }
}
