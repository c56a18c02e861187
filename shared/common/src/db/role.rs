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

/// Any [`Role`], or the host's.
#[derive(Clone, Copy)]
pub struct Acting {
    pub(super) name: &'static str,
    pub(super) user: Option<Uuid>,
}

impl From<Role> for Acting {
    fn from(role: Role) -> Self {
        let (name, user) = match role {
            Role::Guest => ("kare_guest", None),
            Role::Player(user) => ("kare_player", Some(user)),
            Role::Referee(user) => ("kare_referee", user),
            Role::Admin(user) => ("kare_admin", user),
            Role::Generator => ("kare_generator", None),
            Role::Simulator => ("kare_simulator", None),
        };
        Self { name, user }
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
    pub enum Host {}
}

/// Whoever may open a transaction. A player is none: theirs begin with a look at their ban.
pub trait Actor {
    /// One of [`rights`].
    type Rights;

    fn database_role(self) -> Acting;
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

/// Runs hosted events, with the player or admin that it acts for, if any.
#[derive(Clone, Copy)]
pub struct Host(pub Option<UserId>);

macro_rules! actors {
    ($($actor:ident: $rights:ident, $self:ident => $role:expr;)+) => {$(
        impl Actor for $actor {
            type Rights = rights::$rights;

            fn database_role($self) -> Acting {
                $role.into()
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
    Host: Host, self => Acting { name: "kare_host", user: self.0.map(Uuid::from) };
}
