//! Writes the app's types for the API and the socket from the OpenAPI document, and tests that the app's are current.

use std::fs;

use serde_json::Value;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/src/platform/api/generated.ts");
const COMMAND: &str = "MEKONG_WRITE_TYPES=1 cargo test -p mekong-server typescript";

/// The app's name for a schema.
fn name_of(schema: &str) -> &str {
    match schema {
        "Side" => "Color",
        "Meaning" => "CodeMeaning",
        "Farewell" => "Deletion",
        other => other,
    }
}

fn comment(schema: &Value, indent: &str) -> String {
    // An optional reference has its description on the reference.
    let mut described = std::iter::once(schema).chain(members(&schema["oneOf"]).filter(|it| it["$ref"].is_string()));
    let text = described.find_map(|schema| schema["description"].as_str());
    text.map(|text| format!("{indent}/** {} */\n", text.replace('\n', " "))).unwrap_or_default()
}

fn members(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn object(schema: &Value, indent: &str) -> String {
    let Some(properties) = schema["properties"].as_object() else {
        return format!("Partial<Record<string, {}>>", type_of(&schema["additionalProperties"], indent));
    };
    let inner = format!("{indent}  ");
    let field = |(name, property): (&String, &Value)| {
        let is_required = members(&schema["required"]).any(|required| required == name);
        let mut types = alternatives(property, &inner);
        // The server leaves an optional field out. One that it sends as null is marked as required.
        types.retain(|it| is_required || it != "null");
        format!(
            "{}{inner}{name}{}: {};\n",
            comment(property, &inner),
            if is_required { "" } else { "?" },
            types.join(" | ")
        )
    };
    format!("{{\n{}{indent}}}", properties.iter().map(field).collect::<String>())
}

/// The members of the union that a schema stands for.
fn alternatives(schema: &Value, indent: &str) -> Vec<String> {
    if let Some(reference) = schema["$ref"].as_str() {
        return vec![name_of(reference.trim_start_matches("#/components/schemas/")).to_owned()];
    }
    if schema["oneOf"].is_array() {
        return members(&schema["oneOf"]).flat_map(|member| alternatives(member, indent)).collect();
    }
    if schema["allOf"].is_array() {
        return vec![members(&schema["allOf"]).map(|part| type_of(part, indent)).collect::<Vec<_>>().join(" & ")];
    }
    if schema["enum"].is_array() {
        return members(&schema["enum"]).map(|value| value.to_string().replace('"', "'")).collect();
    }
    if schema.as_object().is_some_and(|fields| fields.keys().all(|key| key == "description")) {
        return vec!["unknown".to_owned()];
    }
    let kinds = members(&schema["type"]).chain([&schema["type"]]).filter_map(Value::as_str);
    let kinds = kinds.map(|kind| match kind {
        "integer" => "number".to_owned(),
        "array" => format!("{}[]", type_of(&schema["items"], indent)),
        "object" => object(schema, indent),
        plain => plain.to_owned(),
    });
    Some(kinds.collect::<Vec<_>>()).filter(|kinds| !kinds.is_empty()).unwrap_or_else(|| panic!("no type for {schema}"))
}

fn type_of(schema: &Value, indent: &str) -> String {
    alternatives(schema, indent).join(" | ")
}

fn declaration((name, schema): (&String, &Value)) -> String {
    let (comment, name, on_one_line) = (comment(schema, ""), name_of(name), type_of(schema, ""));
    if schema["properties"].is_object() {
        format!("\n{comment}export interface {name} {on_one_line}\n")
    } else if on_one_line.len() < 100 || schema["allOf"].is_array() {
        format!("\n{comment}export type {name} = {on_one_line};\n")
    } else {
        format!("\n{comment}export type {name} =\n  | {};\n", alternatives(schema, "    ").join("\n  | "))
    }
}

#[test]
fn the_apps_types_are_current() {
    let description = serde_json::to_value(crate::routes::api().1).unwrap();
    let types: String = description["components"]["schemas"].as_object().unwrap().iter().map(declaration).collect();
    let text = format!(
        "// The types of the API and the socket, generated from the server's. To rewrite this file:\n// {COMMAND}\n{types}"
    );
    if std::env::var_os("MEKONG_WRITE_TYPES").is_some() {
        fs::write(FILE, &text).unwrap();
    }
    assert!(fs::read_to_string(FILE).unwrap().replace('\r', "") == text, "{FILE} is out of date. Run: {COMMAND}");
}
