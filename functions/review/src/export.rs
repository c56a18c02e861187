use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use kare_common::db::Database;
use kare_common::http::{Admin, ApiResult, Path, Query};
use kare_common::ids::LevelId;
use kare_contracts::named_enum;
use kare_crossword::export;
use serde::Deserialize;
use utoipa::IntoParams;

use crate::store::levels;

named_enum! {
    /// `html` is a page to print.
    ExportFormat { Ipuz = "ipuz", Svg = "svg", Html = "html" }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Export {
    #[param(inline)]
    format: ExportFormat,
    /// Whether the SVG or the page shows the answers. ipuz always holds them.
    #[serde(default)]
    solution: bool,
}

/// A level as a file.
#[utoipa::path(get, path = "/admin/levels/{id}/export", tag = "review", params(("id" = Uuid, Path), Export),
    responses((status = 200, content((Object = "application/json"), (String = "image/svg+xml"), (String = "text/html")))))]
pub async fn export_level(
    State(database): State<Database>,
    admin: Admin,
    Path(id): Path<LevelId>,
    Query(Export { format, solution }): Query<Export>,
) -> ApiResult<Response> {
    let level = database.reading(admin, async |tx| levels::find(&tx, id).await).await?.content;
    let (content_type, body) = match format {
        ExportFormat::Ipuz => ("application/json", export::ipuz(&level, &id.to_string()).to_string()),
        ExportFormat::Svg => ("image/svg+xml", export::svg(&level, solution)),
        ExportFormat::Html => ("text/html; charset=utf-8", export::page(&level, solution)),
    };
    let disposition = format!("attachment; filename=\"kare-{id}.{format}\"");
    Ok(([(header::CONTENT_TYPE, content_type), (header::CONTENT_DISPOSITION, &disposition)], body)
        .into_response())
}
