//! Judges a team's answers, and pays its solvers.

mod state;
mod store;
mod submit;

use kare_common::db::Database;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub fn routes() -> OpenApiRouter<Database> {
    OpenApiRouter::new().routes(routes!(submit::submit_part, state::team_state))
}
