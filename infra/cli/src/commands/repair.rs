use anyhow::Result;
use kare_common::db::Operator;
use kare_levels::pool::PoolCache;
use kare_levels::repair::{Order, mend};
use uuid::Uuid;

use super::printer::Printer;
use super::session::Session;
use crate::arguments::Repair;

pub async fn run(session: &Session, options: &Repair) -> Result<()> {
    let order = Order { rejected: options.level, new_id: Uuid::new_v4(), replace: &options.replace };
    let repaired = mend(&session.database().await?, Operator, &PoolCache::default(), &order).await?;
    eprintln!("Removed: {}\nAdded: {}", repaired.removed.join(", "), repaired.added.join(", "));
    Printer::print_one(&options.output, repaired.level)
}
