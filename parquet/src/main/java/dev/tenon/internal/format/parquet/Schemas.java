package dev.tenon.internal.format.parquet;

import dev.tenon.internal.data.type.Column;
import dev.tenon.internal.data.type.DataType;
import dev.tenon.internal.format.typed.Unreadable;
import dev.tenon.internal.words.Words;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.LogicalTypes;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Type;

/** Turns the flat list of a footer's schema into {@link Field}s and back. */
final class Schemas {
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
        Unreadable.checkDepth(depth);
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

    static Field list(String name, Field element) {
        SchemaElement type =
                new SchemaElement("").setLogicalType(LogicalTypes.LIST).setConverted_type(ConvertedType.LIST);
        return Field.of(name, Field.Form.LIST, type, List.of(element.named("element")));
    }

    static Field map(String name, Field key, Field value) {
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

    /** A field's type, which remembers the field. It is optional there, as an outer join needs. */
    static DataType columnTypeOf(Field field) {
        List<Column> members = new ArrayList<>();
        for (Field child : field.children()) {
            members.add(new Column(child.name(), columnTypeOf(child)));
        }
        DataType type = switch (field.form()) {
            case LEAF -> ValueTypes.of(field.element()).columnType;
            case STRUCT -> DataType.nested(DataType.Variety.STRUCT, members);
            case LIST -> DataType.nested(DataType.Variety.LIST, members);
            case MAP -> DataType.nested(DataType.Variety.MAP, members);
        };
        boolean isAlwaysNull = ValueTypes.logicalTypeOf(field.element()).isSetUNKNOWN();
        return (isAlwaysNull ? type.holding(DataType.Contents.ONLY_NULLS) : type)
                .storedAs(field.named("").asOptional());
    }
}
