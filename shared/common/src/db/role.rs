//! Who a transaction acts as.

use uuid::Uuid;

use crate::ids::UserId;

/// The role that a transaction runs as, and the user that it acts for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Guest,
    Player(Uuid),
    Referee(Option<Uuid>),
    Admin(Option<Uuid>),
    Generator,
    Simulator,
}

impl Role {
    pub(super) fn name_and_user(self) -> (&'static str, Option<Uuid>) {
        match self {
            Self::Guest => ("kare_guest", None),
            Self::Player(user) => ("kare_player", Some(user)),
            Self::Referee(user) => ("kare_referee", user),
            Self::Admin(user) => ("kare_admin", user),
            Self::Generator => ("kare_generator", None),
            Self::Simulator => ("kare_simulator", None),
        }
    }
}

/// The database roles, as types.
pub mod rights {
    pub enum Guest {}
    pub enum Player {}
    pub enum Referee {}
    pub enum Admin {}
    pub enum Generator {}
    pub enum Simulator {}
}

/// Whoever may open a transaction. A player is none: theirs begin with a look at their ban.
pub trait Actor {
    /// One of [`rights`].
    type Rights;

    fn database_role(self) -> Role;
}

#[derive(Clone, Copy)]
pub struct Guest;

/// With the player that it acts for, if any.
#[derive(Clone, Copy)]
pub struct Referee(pub Option<UserId>);

/// Whoever runs the command line or a deploy.
#[derive(Clone, Copy)]
pub struct Operator;

#[derive(Clone, Copy)]
pub struct Generator;

#[derive(Clone, Copy)]
pub struct Simulator;

macro_rules! actors {
    ($($actor:ident: $rights:ident, $self:ident => $role:expr;)+) => {$(
        impl Actor for $actor {
            type Rights = rights::$rights;

            fn database_role($self) -> Role {
                $role
            }
        }
    )+};
}

actors! {
    Guest: Guest, self => Role::Guest;
    Referee: Referee, self => Role::Referee(self.0.map(Uuid::from));
    Operator: Admin, self => Role::Admin(None);
    Generator: Generator, self => Role::Generator;
    Simulator: Simulator, self => Role::Simulator;
}
