//! What the tests and benchmarks stand on: a real Postgres, the real routers, the real binary.

mod caller;
mod command;
mod contract;
mod level_rules;
mod obstacle;
mod postgres;
mod sqs;
mod world;

pub use caller::{Caller, Reply, client};
pub use command::{DevStack, LOOPBACK_AWS, Run, kare, kare_at, repository};
pub use contract::assert_level_schema;
pub use level_rules::{RunOfLevels, assert_good_document, assert_good_level};
pub use obstacle::Obstacle;
pub use postgres::{Sql, TestDatabase};
pub use sqs::{QueueStack, Sqs};
pub use world::{World, eventually, serve};
