use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use kare_common::db::{AdminTx, Database};
use kare_common::http::{Admin, ApiResult, Path, Problem, Query};
use kare_common::ids::{LevelId, PackId};
use kare_contracts::named_enum;
use kare_crossword::ipuz;
use kare_crossword::print::{self, Numbering, Paper, Style};
use serde::Deserialize;
use utoipa::IntoParams;

use crate::store::{levels, packs};

/// Lambda's replies hold 6 MB, and it writes them as JSON text.
const MAX_BOOKLET_MB: usize = 5;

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
    #[serde(default)]
    #[param(inline)]
    paper: Paper,
    #[serde(default)]
    #[param(inline)]
    numbering: Numbering,
}

/// A level as a file.
#[utoipa::path(get, path = "/admin/levels/{id}/export", tag = "review", params(("id" = Uuid, Path), Export),
    responses((status = 200, content((Object = "application/json"), (String = "image/svg+xml"), (String = "text/html")))))]
pub async fn export_level(
    State(database): State<Database>,
    admin: Admin,
    Path(id): Path<LevelId>,
    Query(Export { format, solution, paper, numbering }): Query<Export>,
) -> ApiResult<Response> {
    let level = database.reading(admin, async |tx| levels::find(&tx, id).await).await?;
    let (content, features) = (&level.content, &level.features);
    let (content_type, body) = match format {
        ExportFormat::Ipuz => {
            ("application/json", ipuz::write(content, features, &id.to_string()).to_string())
        }
        ExportFormat::Svg => ("image/svg+xml", print::svg(content, features, solution)),
        ExportFormat::Html => (HTML, print::page(content, features, solution, Style::new(paper, numbering))),
    };
    Ok(file(content_type, &format!("kare-{id}.{format}"), body))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Booklet {
    #[serde(default)]
    #[param(inline)]
    paper: Paper,
    #[serde(default)]
    #[param(inline)]
    numbering: Numbering,
    /// The first position to print, and the last.
    first: Option<u32>,
    last: Option<u32>,
}

/// The levels that a pack has so far, as one file that prints as a book.
#[utoipa::path(get, path = "/admin/packs/{id}/export", tag = "packs", params(("id" = Uuid, Path), Booklet),
    responses((status = 200, content((String = "text/html")))))]
pub async fn export_pack(
    State(database): State<Database>,
    admin: Admin,
    Path(id): Path<PackId>,
    Query(Booklet { paper, numbering, first, last }): Query<Booklet>,
) -> ApiResult<Response> {
    let read = async |tx: AdminTx| {
        let pack = packs::get(&tx, id).await?.ok_or(Problem::NotFound)?;
        ApiResult::Ok((
            pack.name,
            packs::levels(&tx, id, first.unwrap_or(1).into(), last.unwrap_or(u32::MAX).into()).await?,
        ))
    };
    let (title, levels) = database.reading(admin, read).await?;
    let levels: Vec<_> = levels.iter().map(|level| (&level.content, &level.features)).collect();
    let body = print::booklet(&title, &levels, Style::new(paper, numbering));
    if body.len() + body.matches('"').count() > MAX_BOOKLET_MB * 1_000_000 {
        return Err(Problem::BookletTooLarge { megabytes: MAX_BOOKLET_MB }.into());
    }
    Ok(file(HTML, &format!("kare-{id}.html"), body))
}

const HTML: &str = "text/html; charset=utf-8";

fn file(content_type: &str, name: &str, body: String) -> Response {
    let disposition = format!("attachment; filename=\"{name}\"");
    ([(header::CONTENT_TYPE, content_type), (header::CONTENT_DISPOSITION, &disposition)], body)
        .into_response()
}
