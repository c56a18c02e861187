//! From a URL to connection settings, with verified TLS unless the URL says otherwise.

use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use tokio_postgres::config::{Host, SslMode, SslNegotiation};
use tokio_postgres::{Client, Config};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::{CONNECT_TIMEOUT, DbError};

/// What tokio-postgres reads from a URL. It refuses anything else.
const DRIVER_OPTIONS: [&str; 18] = [
    "application_name",
    "channel_binding",
    "connect_timeout",
    "dbname",
    "host",
    "hostaddr",
    "keepalives",
    "keepalives_idle",
    "keepalives_interval",
    "keepalives_retries",
    "load_balance_hosts",
    "options",
    "password",
    "port",
    "sslnegotiation",
    "target_session_attrs",
    "tcp_user_timeout",
    "user",
];

/// None of these quotes the URL, which holds a password.
#[derive(Debug, thiserror::Error)]
pub enum UrlError {
    #[error("the database URL is not valid: {0}")]
    Invalid(String),
    #[error("the database URL's sslrootcert, {0}, is not a readable file of PEM certificates")]
    RootCertificates(String),
}

pub struct Connector {
    pub(super) config: Config,
    pub(super) tls: MakeRustlsConnect,
}

impl Connector {
    pub fn new(url: &str) -> Result<Self, UrlError> {
        // tokio-postgres knows neither sslrootcert nor the verify modes, so they are taken out.
        let (address, query) = url.trim().split_once('?').unwrap_or((url.trim(), ""));
        let (mut mode, mut root_file, mut login_suffix, mut others) = (None, None, None, Vec::new());
        for pair in query.split('&') {
            match url::form_urlencoded::parse(pair.as_bytes()).next() {
                Some((key, value)) if key == "sslmode" => mode = Some(value),
                Some((key, value)) if key == "sslrootcert" => root_file = Some(value),
                Some((key, value)) if key == "login_suffix" => login_suffix = Some(value),
                Some((key, _)) if is_hint(&key) => {
                    tracing::info!(option = &*key, "ignored an option of the database URL")
                }
                Some(_) => others.push(pair),
                None => {}
            }
        }
        if !address.starts_with("postgres://") && !address.starts_with("postgresql://") {
            return Err(UrlError::Invalid("it must start with postgres://".to_owned()));
        }
        let invalid = |error: tokio_postgres::Error| UrlError::Invalid(crate::logs::chain(&error));
        let mut config: Config = format!("{address}?{}", others.join("&")).parse().map_err(invalid)?;
        let is_local_socket = config.get_hosts().iter().all(|host| !matches!(host, Host::Tcp(_)));
        config.ssl_mode(match mode.as_deref() {
            None if is_local_socket => SslMode::Disable,
            None | Some("require" | "verify-ca" | "verify-full") => SslMode::Require,
            Some("allow" | "prefer") => SslMode::Prefer,
            Some("disable") => SslMode::Disable,
            Some(other) => return Err(UrlError::Invalid(format!("sslmode cannot be {other:?}"))),
        });
        config.connect_timeout(CONNECT_TIMEOUT);
        if let (Some(user), Some(suffix)) = (config.get_user(), login_suffix) {
            let login = format!("{}{suffix}", user.strip_suffix(&*suffix).unwrap_or(user));
            config.user(login);
        }
        let tls = tls(root_file.as_deref().filter(|file| *file != "system"), config.get_ssl_negotiation())?;
        Ok(Self { config, tls })
    }

    /// A connection outside the pool, as the login itself, for migrations.
    pub async fn connect(&self) -> Result<Client, DbError> {
        let connecting = tokio::time::timeout(CONNECT_TIMEOUT, self.config.connect(self.tls.clone())).await;
        let connected = connecting.map_err(|late| DbError::Unavailable(late.into()))?;
        let (client, connection) = connected.map_err(|error| DbError::Unavailable(error.into()))?;
        tokio::spawn(connection);
        Ok(client)
    }
}

/// An option meant for another client. One that asks for security is never dropped in silence.
fn is_hint(key: &str) -> bool {
    // What follows an unescaped `?` in a password is no name, and must not be logged.
    let is_name = key.chars().all(|c| c.is_ascii_alphanumeric() || "_-.".contains(c));
    let asks_for_security = ["ssl", "gss", "require"].iter().any(|prefix| key.starts_with(prefix));
    is_name && !asks_for_security && !DRIVER_OPTIONS.contains(&key)
}

fn tls(root_file: Option<&str>, negotiation: SslNegotiation) -> Result<MakeRustlsConnect, UrlError> {
    let mut roots = rustls::RootCertStore::empty();
    match root_file {
        None => roots.extend(webpki_roots::TLS_SERVER_ROOTS.iter().cloned()),
        Some(file) => {
            roots.add_parsable_certificates(
                CertificateDer::pem_file_iter(file).into_iter().flatten().flatten(),
            );
            if roots.is_empty() {
                return Err(UrlError::RootCertificates(file.to_owned()));
            }
        }
    }
    let config = rustls::ClientConfig::builder_with_provider(crate::tls::provider().into())
        .with_safe_default_protocol_versions();
    let config = config.map_err(|error| UrlError::Invalid(error.to_string()))?;
    let mut config = config.with_root_certificates(roots).with_no_client_auth();
    if negotiation == SslNegotiation::Direct {
        // Postgres closes a direct handshake that does not name its protocol.
        config.alpn_protocols = vec![b"postgresql".to_vec()];
    }
    Ok(MakeRustlsConnect::new(config))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tls_is_required_unless_the_url_says_otherwise() {
        let mode = |url| Connector::new(url).unwrap().config.get_ssl_mode();
        assert_eq!(mode("postgres://u:p@127.0.0.1/kare"), SslMode::Require);
        assert_eq!(
            mode("postgres://u:p@127.0.0.1/kare?sslmode=verify-full&application_name=a"),
            SslMode::Require
        );
        assert_eq!(mode("postgres://u:p@127.0.0.1/kare?sslmode=disable"), SslMode::Disable);
    }

    #[test]
    fn a_bad_url_names_the_cause_and_not_the_password() {
        let error = |url| Connector::new(url).err().unwrap().to_string();
        assert!(error("postgres://u:secret@127.0.0.1/kare?sslmode=maybe").contains("sslmode"));
        assert!(error("postgres://u:secret@127.0.0.1/kare?sslrootcert=/no/file").contains("/no/file"));
        assert!(!error("postgres://u:secret@127.0.0.1:port/kare").contains("secret"));
    }

    #[test]
    fn a_providers_hints_are_ignored_but_a_demand_for_security_is_not() {
        let url = "postgres://u:p@127.0.0.1/kare?supa=base-pooler.x&pgbouncer=true&application_name=a";
        assert_eq!(Connector::new(url).unwrap().config.get_application_name(), Some("a"));
        for option in ["sslcert", "require_auth"] {
            let error = Connector::new(&format!("{url}&{option}=x")).err().unwrap();
            assert!(error.to_string().contains(option), "{error}");
        }
    }

    #[test]
    fn a_login_gets_its_suffix_once() {
        for user in ["owner", "owner.project"] {
            let url = format!("postgres://{user}:p@127.0.0.1/kare?login_suffix=.project");
            assert_eq!(Connector::new(&url).unwrap().config.get_user(), Some("owner.project"));
        }
    }

    #[tokio::test]
    async fn a_direct_handshake_names_the_protocol() {
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("postgres://u:p@{}/kare?sslnegotiation=direct", listener.local_addr().unwrap());
        let server = std::thread::spawn(move || {
            let (mut stream, mut acceptor) =
                (listener.accept().unwrap().0, rustls::server::Acceptor::default());
            while acceptor.read_tls(&mut stream).unwrap() > 0 {
                if let Some(accepted) = acceptor.accept().map_err(|(error, _)| error).unwrap() {
                    return accepted
                        .client_hello()
                        .alpn()
                        .into_iter()
                        .flatten()
                        .any(|name| name == b"postgresql");
                }
            }
            false
        });
        let _hung_up = Connector::new(&url).unwrap().connect().await;
        assert!(server.join().unwrap());
    }
}
