use serde_json::Value;

use super::fields::Field;

/// The strings in a value, looking into lists and under the keys that name a meaning or Turkish.
pub fn texts(value: &Value) -> Vec<&str> {
    let is_read =
        |key: &str| key == "tr" || Field::named(key).is_some_and(|field| field.role() == Field::Clue);
    match value {
        Value::String(text) => vec![text],
        Value::Array(items) => items.iter().flat_map(texts).collect(),
        Value::Object(fields) => {
            fields.iter().filter(|(key, _)| is_read(key)).flat_map(|(_, value)| texts(value)).collect()
        }
        _ => Vec::new(),
    }
}
