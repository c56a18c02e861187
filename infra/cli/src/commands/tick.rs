use anyhow::{Result, bail};
use kare_common::db::{AdminTx, Operator};
use kare_contracts::Difficulty;
use kare_generate_tick::{ClueSettings, Generator, Order, Outcome, Ticked};
use kare_levels::commission;

use super::printer::Printer;
use super::session::Session;
use crate::arguments::Levels;

pub async fn run(session: &Session, options: &Levels) -> Result<()> {
    let (database, recipe) = (session.database().await?, options.recipe());
    let may_come = |&difficulty: &Difficulty| options.difficulty.is_none_or(|asked| asked == difficulty);
    for difficulty in Difficulty::ALL.into_iter().filter(may_come).filter(|_| !recipe.is_plain()) {
        database
            .reading(Operator, async |tx: AdminTx| commission::check(&tx, Some(difficulty), &recipe).await)
            .await?;
    }
    let (generator, mut printer) =
        (Generator::new(database, ClueSettings::from_env()?)?, Printer::new(&options.output));
    let outcome = tick_all(&generator, options, &mut printer).await;
    printer.finish().and(outcome)
}

async fn tick_all(generator: &Generator, options: &Levels, printer: &mut Printer<'_>) -> Result<()> {
    for _ in 0..options.count {
        match generator.tick_with(Order::unscheduled(options.difficulty), &options.recipe()).await? {
            Ticked::Made(level) => printer.print(*level)?,
            Ticked::Nothing(Outcome::TooManyPending) => {
                eprintln!("Skipped: as many levels await review as the profiles' max_pending allows.");
                break;
            }
            _ => bail!("a tick without a minute found its minute taken"),
        }
    }
    Ok(())
}
