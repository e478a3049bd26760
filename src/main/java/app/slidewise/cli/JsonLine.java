package app.slidewise.cli;

import java.lang.reflect.RecordComponent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.io.JsonStringEncoder;

/**
 * Writes a result as the API does. Results hold only records, lists, numbers and strings, and starting Jackson's mapper
 * would take longer than solving a thousand boards.
 */
final class JsonLine {

    private static final ClassValue<RecordComponent[]> COMPONENTS = new ClassValue<>() {
        @Override
        protected RecordComponent[] computeValue(Class<?> type) {
            return type.getRecordComponents();
        }
    };

    private JsonLine() {}

    /** A record, or a map from names to values, on one line. */
    static String of(Object result) {
        StringBuilder json = new StringBuilder(1024);
        append(json, result);
        return json.toString();
    }

    /** A record's fields by name, in order. */
    static Map<String, @Nullable Object> fields(Record result) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        for (RecordComponent field : COMPONENTS.get(result.getClass())) {
            try {
                fields.put(field.getName(), field.getAccessor().invoke(result));
            } catch (ReflectiveOperationException e) {
                throw new LinkageError("result records are public", e);
            }
        }
        return fields;
    }

    private static void append(StringBuilder json, @Nullable Object value) {
        if (value instanceof Record result) {
            append(json, fields(result));
        } else if (value instanceof Map<?, ?> fields) {
            String before = "";
            json.append('{');
            for (Map.Entry<?, ?> field : fields.entrySet()) {
                json.append(before).append('"').append(field.getKey()).append("\":");
                append(json, field.getValue());
                before = ",";
            }
            json.append('}');
        } else if (value instanceof List<?> items) {
            json.append('[');
            for (int i = 0; i < items.size(); i++) {
                append(i == 0 ? json : json.append(','), items.get(i));
            }
            json.append(']');
        } else if (value instanceof String text) {
            JsonStringEncoder.getInstance().quoteAsString(text, json.append('"'));
            json.append('"');
        } else {
            json.append(value);
        }
    }
}
