package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.words.Words;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Iterator;
import java.util.List;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.LogicalTypes;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Type;
import org.apache.parquet.format.Util;
import org.jspecify.annotations.Nullable;

/** Turns the flat list of a footer's schema into {@link Field}s and back. */
final class Schemas {
    /** Keeps every level within a byte, and recursion within the stack. */
    private static final int MAX_DEPTH = 100;

    /** Other formats have details of their own. */
    private static final String DETAIL_PREFIX = "parquet:";

    private Schemas() {}

    /** An element with its children, as the file has them. */
    private record Node(SchemaElement element, List<Node> children) {
        boolean isRepeated() {
            return element.getRepetition_type() == FieldRepetitionType.REPEATED;
        }
    }

    static List<Field> read(List<SchemaElement> schema) {
        return fieldsOf(readNode(schema.iterator(), 0).children);
    }

    private static Node readNode(Iterator<SchemaElement> elements, int depth) {
        if (depth > MAX_DEPTH) {
            throw new Unreadable("has a column nested more than " + MAX_DEPTH + " deep");
        }
        Node node = new Node(elements.next(), new ArrayList<>());
        for (int child = 0; child < node.element.getNum_children(); child++) {
            node.children.add(readNode(elements, depth + 1));
        }
        if (node.children.isEmpty() && !node.element.isSetType()) {
            throw new Unreadable(
                    depth == 0
                            ? "has no columns"
                            : "has a struct with no fields, " + Words.quoted(node.element.getName()));
        }
        return node;
    }

    private static List<Field> fieldsOf(List<Node> nodes) {
        List<Field> fields = new ArrayList<>();
        for (Node node : nodes) {
            fields.add(fieldOf(node));
        }
        return fields;
    }

    private static Field fieldOf(Node node) {
        Field once = requiredFieldOf(node);
        if (node.isRepeated()) {
            return list(once.name(), once);
        }
        return node.element.getRepetition_type() == FieldRepetitionType.OPTIONAL ? once.asOptional() : once;
    }

    /** The field that a node would be if it were neither optional nor repeated. */
    private static Field requiredFieldOf(Node node) {
        SchemaElement element = node.element;
        String name = element.getName();
        if (node.children.isEmpty()) {
            return Field.of(name, Field.Form.LEAF, typeOf(element), List.of());
        }
        Node inner = node.children.get(0);
        if (node.children.size() == 1 && inner.isRepeated()) {
            LogicalType logical = ValueTypes.logicalTypeOf(element);
            ConvertedType converted = element.getConverted_type();
            boolean isMap =
                    logical.isSetMAP() || converted == ConvertedType.MAP || converted == ConvertedType.MAP_KEY_VALUE;
            if (isMap && inner.children.size() == 2) {
                return map(name, fieldOf(inner.children.get(0)), fieldOf(inner.children.get(1)));
            }
            if (isMap || logical.isSetLIST() || converted == ConvertedType.LIST) {
                return list(
                        name, isElementItself(inner, name) ? requiredFieldOf(inner) : fieldOf(inner.children.get(0)));
            }
        }
        SchemaElement struct = new SchemaElement("");
        if (ValueTypes.logicalTypeOf(element).isSetVARIANT()) {
            struct.setLogicalType(element.getLogicalType());
        }
        return Field.of(name, Field.Form.STRUCT, struct, fieldsOf(node.children));
    }

    /** The format's rules for lists from older writers, which have no group around each element. */
    private static boolean isElementItself(Node repeated, String listName) {
        String name = repeated.element.getName();
        return repeated.children.size() != 1
                || repeated.children.get(0).isRepeated()
                || name.equals("array")
                || name.equals(listName + "_tuple");
    }

    private static Field list(String name, Field element) {
        SchemaElement type =
                new SchemaElement("").setLogicalType(LogicalTypes.LIST).setConverted_type(ConvertedType.LIST);
        return Field.of(name, Field.Form.LIST, type, List.of(element.named("element")));
    }

    private static Field map(String name, Field key, Field value) {
        SchemaElement type =
                new SchemaElement("").setLogicalType(LogicalTypes.MAP).setConverted_type(ConvertedType.MAP);
        List<Field> entry = List.of(key.named("key"), value.named("value"));
        return Field.of(name, Field.Form.MAP, type, entry);
    }

    private static SchemaElement typeOf(SchemaElement leaf) {
        SchemaElement type = leaf.deepCopy().setName("");
        type.unsetRepetition_type();
        type.unsetNum_children();
        type.unsetField_id();
        if (leaf.getType() != Type.FIXED_LEN_BYTE_ARRAY) {
            type.unsetType_length();
        }
        return type;
    }

    static List<SchemaElement> write(List<Field> columns) {
        List<SchemaElement> schema = new ArrayList<>();
        schema.add(new SchemaElement("schema").setNum_children(columns.size()));
        for (Field column : columns) {
            write(column, schema);
        }
        return schema;
    }

    private static void write(Field field, List<SchemaElement> schema) {
        SchemaElement element = field.element()
                .deepCopy()
                .setName(field.name())
                .setRepetition_type(field.optional() ? FieldRepetitionType.OPTIONAL : FieldRepetitionType.REQUIRED);
        schema.add(element);
        if (field.repeats()) {
            element.setNum_children(1);
            element = new SchemaElement(field.repeatedName()).setRepetition_type(FieldRepetitionType.REPEATED);
            schema.add(element);
        }
        for (Field child : field.children()) {
            element.setNum_children(field.children().size());
            write(child, schema);
        }
    }

    /** A column's type, with its whole schema as the detail. It is optional there, as an outer join needs. */
    static DataType columnTypeOf(Field column) throws IOException {
        DataType type = column.form() == Field.Form.LEAF
                ? ValueTypes.of(column.element()).columnType
                : DataType.of(DataType.Base.NESTED);
        ByteArrayOutputStream footer = new ByteArrayOutputStream();
        Util.writeFileMetaData(
                new FileMetaData(1, write(List.of(column.named("").asOptional())), 0, List.of()), footer);
        String detail = DETAIL_PREFIX + Base64.getEncoder().encodeToString(footer.toByteArray());
        return new DataType(type.base(), type.precision(), type.scale(), detail);
    }

    /** The field that a column was read from, or null if its values are not all from one Parquet type. */
    static @Nullable Field originOf(Column column) throws IOException {
        String detail = column.type().detail();
        if (!detail.startsWith(DETAIL_PREFIX)) {
            return null;
        }
        byte[] footer = Base64.getDecoder().decode(detail.substring(DETAIL_PREFIX.length()));
        return read(Util.readFileMetaData(new ByteArrayInputStream(footer)).getSchema())
                .get(0)
                .named(column.name());
    }
}
