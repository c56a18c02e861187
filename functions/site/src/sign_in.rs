//! Where the two apps sign in, by OIDC with PKCE.

use serde::Serialize;
use url::Url;

#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Provider {
    pub authorize_url: String,
    pub token_url: String,
    pub client_id: String,
    /// Ends the provider's own session, which would otherwise sign the next person in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub logout_url: Option<String>,
}

impl Provider {
    pub fn new(authorize_url: &str, token_url: &str, client_id: &str) -> Self {
        Self {
            authorize_url: authorize_url.into(),
            token_url: token_url.into(),
            client_id: client_id.into(),
            logout_url: None,
        }
    }

    fn from_env(client_variable: &str) -> Option<Self> {
        let var = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let provider =
            Self::new(&var("KARE_OIDC_AUTHORIZE_URL")?, &var("KARE_OIDC_TOKEN_URL")?, &var(client_variable)?);
        Some(Self { logout_url: var("KARE_OIDC_LOGOUT_URL"), ..provider })
    }

    /// Nothing for an address on the site itself.
    pub(crate) fn token_origin(&self) -> Option<String> {
        Url::parse(&self.token_url).ok().map(|url| url.origin().ascii_serialization())
    }
}

#[derive(Clone)]
#[non_exhaustive]
pub struct SignIn {
    pub console: Option<Provider>,
    pub player: Option<Provider>,
}

impl SignIn {
    pub fn from_env() -> Self {
        Self {
            console: Provider::from_env("KARE_OIDC_CLIENT_ID"),
            player: Provider::from_env("KARE_OIDC_PLAYER_CLIENT_ID"),
        }
    }
}
