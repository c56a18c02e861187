//! Each player's next moment, in a tournament tree: the root is the earliest, and among equals
//! the first player. A change walks one path, with no branch to mispredict.

use crate::players::MAX_PLAYERS;

pub(super) const NEVER: u32 = u32::MAX;

const NODES: usize = 2 * MAX_PLAYERS;

pub(super) struct Clock {
    /// The second in the high half; in the low the player, and a last bit that says whether another has
    /// that second too. Node `n` has the children `2n` and `2n + 1`.
    nodes: [u64; NODES],
    first_leaf: usize,
}

impl Clock {
    pub fn new(players: usize) -> Self {
        Self { nodes: [u64::from(NEVER) << 32; NODES], first_leaf: players.next_power_of_two() }
    }

    pub fn clear(&mut self) {
        self.nodes[..2 * self.first_leaf].fill(u64::from(NEVER) << 32);
    }

    #[inline(always)]
    pub fn set(&mut self, player: usize, second: u32) {
        let (mut node, mut earliest) =
            ((self.first_leaf + player) % NODES, u64::from(second) << 32 | (player as u64) << 1);
        while node > 1 {
            self.nodes[node] = earliest;
            let sibling = self.nodes[node ^ 1];
            earliest = earliest.min(sibling) | u64::from((earliest ^ sibling) >> 32 == 0);
            node /= 2;
        }
        self.nodes[1] = earliest;
    }

    /// The earliest second, and its first player.
    #[inline(always)]
    pub fn next(&self) -> (u32, usize) {
        ((self.nodes[1] >> 32) as u32, self.nodes[1] as u32 as usize >> 1)
    }

    /// Whether another player has the earliest second too.
    #[inline(always)]
    pub fn is_shared(&self) -> bool {
        self.nodes[1] & 1 == 1
    }

    #[inline]
    pub fn due_at(&self, second: u32) -> Option<usize> {
        let (earliest, player) = self.next();
        (earliest == second).then_some(player)
    }
}
