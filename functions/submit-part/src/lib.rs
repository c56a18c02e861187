//! Judges a team's answers, and pays its solvers.

mod state;
mod store;
mod submit;

use kare_common::db::Database;

kare_common::route_table! { Database; [submit::submit_part, state::team_state] }
