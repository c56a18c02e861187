//! One OpenAPI document from all the routers, with the errors that every route shares.

use kare_common::http::ErrorBody;
use serde_json::{Value, json};
use utoipa::OpenApi;

use super::http_functions;

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Kare",
        description = "Turkish crosswords, team puzzles and event simulations.",
        license(name = "MIT", identifier = "MIT")
    ),
    components(schemas(ErrorBody))
)]
struct Base;

pub fn openapi() -> Value {
    let mut document = Base::openapi();
    for function in http_functions() {
        document.merge((function.openapi)());
    }
    let mut document = json!(document);
    // A deployment routes each operation to the function that this names.
    for function in http_functions() {
        for (path, methods) in json!((function.openapi)().paths).as_object().into_iter().flatten() {
            for method in methods.as_object().into_iter().flat_map(|methods| methods.keys()) {
                document["paths"][path][method]["x-function"] = function.name.into();
            }
        }
    }
    document["components"]["securitySchemes"] =
        json!({"token": {"type": "http", "scheme": "bearer", "bearerFormat": "JWT"}});
    let error = &mut document["components"]["schemas"]["Error"]["properties"];
    error["field"] =
        json!({"type": "string", "description": "The path of the request's field that is at fault."});
    error["detail"] =
        json!({"type": "string", "description": "What to show at that field, without the API's names."});
    document["security"] = json!([{"token": []}]);
    let paths = document["paths"].as_object_mut().into_iter().flat_map(|paths| paths.values_mut());
    paths.filter_map(Value::as_object_mut).flat_map(|methods| methods.values_mut()).for_each(add_errors);
    document
}

fn add_errors(operation: &mut Value) {
    let (needs_token, has_body) =
        (operation.get("security").is_none(), operation.get("requestBody").is_some());
    let shared = [
        ("400", true),
        ("401", needs_token),
        ("403", needs_token),
        ("404", true),
        ("413", has_body),
        ("503", true),
    ];
    let Some(responses) = operation["responses"].as_object_mut() else { return };
    for (status, _) in shared.into_iter().filter(|(_, applies)| *applies) {
        responses.entry(status).or_insert(json!({}));
    }
    for (status, response) in responses {
        if response["description"].as_str().is_none_or(str::is_empty) {
            let status = status.parse::<axum::http::StatusCode>().ok();
            response["description"] = json!(status.and_then(|status| status.canonical_reason()));
        }
        if status.as_str() >= "400" && response.get("content").is_none() {
            response["content"] =
                json!({"application/json": {"schema": {"$ref": "#/components/schemas/Error"}}});
        }
    }
}
