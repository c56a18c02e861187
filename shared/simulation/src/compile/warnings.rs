//! Finds the parts of a board that no team can ever reach, and players who never come.

use super::{Event, Span, Team};
use crate::Finding;

pub(super) fn dead_ends(event: &Event) -> Vec<Finding> {
    let reaches: Vec<(usize, Vec<bool>)> = event.teams.iter().map(|team| reach(event, team)).collect();
    let top_row = reaches.iter().map(|(row, _)| *row).max().unwrap_or(0);
    let unfinishable = (0..event.tiles.len())
        .filter(|&tile| event.tiles[tile].row <= top_row && !reaches.iter().any(|(_, tiles)| tiles[tile]));
    let tiles = unfinishable.map(|tile| Finding {
        path: event.written_tile(tile).path.clone(),
        message: format!(
            "nobody can finish {:?}: no activity that a team can do drops what it accepts",
            event.written_tile(tile).key
        ),
    });
    let rows = (top_row + 1..event.snapshot.rows.len()).map(|row| Finding {
        path: "rows".to_owned(),
        message: format!(
            "row {row} cannot open: no team can score {} points in the row before it",
            event.snapshot.unlock_points
        ),
    });
    tiles.chain(rows).chain(absent_players(event)).collect()
}

fn absent_players(event: &Event) -> impl Iterator<Item = Finding> {
    event.teams.iter().zip(&event.snapshot.teams).enumerate().flat_map(|(index, (team, written))| {
        let absent = team
            .presence
            .iter()
            .zip(&written.players)
            .filter(|(own, _)| own.spans.iter().all(|&span| span == Span::NEVER));
        absent.map(move |(_, player)| Finding {
            path: format!("teams[{index}].players"),
            message: format!("{:?} has no session during the event", player.id),
        })
    })
}

/// The highest row that the team could open with endless time, and the tiles that it could finish.
fn reach(event: &Event, team: &Team) -> (usize, Vec<bool>) {
    let (mut is_worked, mut drops) = (vec![false; event.outcomes.len()], vec![false; event.drop_keys.len()]);
    let mut top_row = 0;
    for row in 0..event.snapshot.rows.len() {
        if row > top_row {
            break;
        }
        let workable = event
            .rules
            .iter()
            .zip(&team.tasks)
            .filter(|(rule, task)| event.tiles[rule.tile].row == row && !task.able.is_empty());
        for (rule, _) in workable.filter(|(rule, _)| !std::mem::replace(&mut is_worked[rule.activity], true))
        {
            let written =
                event.snapshot.activities[rule.activity].lines.iter().flat_map(|line| &line.outcomes);
            for (_, grants) in written
                .zip(event.outcomes[rule.activity].iter().flatten())
                .filter(|(outcome, _)| outcome.weight > 0.0)
            {
                let grants = &event.grants[grants.start as usize..grants.end as usize];
                grants.iter().for_each(|grant| drops[grant.key] |= grant.least + grant.choices > 1);
            }
        }
        let finishable =
            event.tiles.iter().filter(|tile| tile.row == row && tile.accepted.iter().any(|&key| drops[key]));
        if finishable.map(|tile| tile.points).sum::<u32>() >= event.snapshot.unlock_points {
            top_row = (row + 1).min(event.snapshot.rows.len() - 1);
        }
    }
    (
        top_row,
        event
            .tiles
            .iter()
            .map(|tile| tile.row <= top_row && tile.accepted.iter().any(|&key| drops[key]))
            .collect(),
    )
}
