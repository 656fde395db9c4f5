//! The pieces of a JSON Schema (draft 7, which editors know best).

use super::value::{Value, camel};

/// The named types that a schema has met so far.
#[derive(Default)]
pub(crate) struct Definitions(pub Vec<(String, Value)>);

/// A field of a record.
pub(crate) struct Property {
    pub name: &'static str,
    pub doc: &'static str,
    pub schema: Value,
    pub default: Value,
}

impl Definitions {
    /// A reference to a type, which is described only the first time.
    pub fn named(&mut self, name: &str, describe: impl FnOnce(&mut Self) -> Value) -> Value {
        if self.0.iter().all(|(known, _)| known != name) {
            let index = self.0.len();
            self.0.push((name.into(), Value::Null));
            self.0[index].1 = describe(self);
        }
        Value::map([("$ref", Value::Text(format!("#/definitions/{name}")))])
    }
}

pub(crate) fn of_type(name: &str) -> Value {
    Value::map([("type", Value::text(name))])
}

pub(crate) fn any_of(schemas: Vec<Value>) -> Value {
    Value::map([("anyOf", Value::List(schemas))])
}

/// A list of these items, of which only the first `required` must be there.
pub(crate) fn tuple(items: Vec<Value>, required: usize) -> Value {
    of_type("array")
        .with("minItems", Value::Number(required as f64))
        .with("maxItems", Value::Number(items.len() as f64))
        .with("items", Value::List(items))
}

fn closed(properties: Vec<(String, Value)>, required: Vec<Value>) -> Value {
    let object = of_type("object")
        .with("properties", Value::Map(properties))
        .with("additionalProperties", Value::Bool(false));
    if required.is_empty() { object } else { object.with("required", Value::List(required)) }
}

pub(crate) fn record(doc: &str, fields: Vec<Property>) -> Value {
    let required = fields.iter().filter(|field| field.doc.ends_with("Required."));
    let required = required.map(|field| Value::Text(camel(field.name))).collect();
    let property = |field: Property| {
        // Draft 7 ignores whatever stands beside a reference.
        let schema = match field.schema.get("$ref") {
            Some(_) => Value::map([("allOf", Value::List(vec![field.schema]))]),
            None => field.schema,
        };
        let schema = schema.with("description", Value::text(field.doc.trim()));
        let has_default = field.default != Value::Null;
        (
            camel(field.name),
            if has_default { schema.with("default", field.default) } else { schema },
        )
    };
    closed(fields.into_iter().map(property).collect(), required)
        .with("description", Value::text(doc.trim()))
}

/// Variants, each with the schema of its data if it has any.
pub(crate) fn choice(variants: Vec<(&str, Option<Value>)>) -> Value {
    let (mut words, mut forms) = (Vec::new(), Vec::new());
    for (name, data) in variants {
        let name = camel(name);
        match data {
            None => words.push(Value::Text(name)),
            Some(data) => forms.push(closed(vec![(name.clone(), data)], vec![Value::Text(name)])),
        }
    }
    if !words.is_empty() {
        forms.insert(0, Value::map([("enum", Value::List(words))]));
    }
    if forms.len() == 1 { forms.remove(0) } else { any_of(forms) }
}
