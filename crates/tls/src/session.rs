//! One side of a connection.
//!
//! As on .NET, the handshake proves only that the peer holds the key of the certificate that it shows. The class
//! library then has [`trust`](crate::trust) judge that certificate, before any data passes.

use std::error::Error;
use std::io::{ErrorKind, Read, Write};
use std::sync::Arc;

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::{self, WebPkiSupportedAlgorithms};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName, UnixTime};
use rustls::server::danger::{ClientCertVerified, ClientCertVerifier};
use rustls::sign::{CertifiedKey, SingleCertAndKey};
use rustls::version::{TLS12, TLS13};
use rustls::{ClientConfig, ClientConnection, Connection, ServerConfig, ServerConnection};
use rustls::{DigitallySignedStruct, DistinguishedName, SignatureScheme};

use crate::{Bytes, provider};

type Failure = Box<dyn Error>;

/// A connection, unless it could not be set up, and why it last failed.
pub struct Session {
    connection: Option<Connection>,
    failure: String,
}

#[repr(C)]
pub struct Settings {
    host: Bytes,
    /// This side's certificates and their key in PEM, if it has any.
    identity: Bytes,
    /// Application protocols, each on a line.
    protocols: Bytes,
    is_server: bool,
    asks_for_certificate: bool,
    allows_tls12: bool,
    allows_tls13: bool,
}

#[repr(i32)]
#[expect(dead_code, reason = "the class library makes these")]
pub enum Step {
    /// Takes bytes from the peer.
    Receive,
    /// Gives bytes for the peer.
    Send,
    /// Gives the peer's data: none at its end, and [`NEEDS_MORE`] if more must first be received.
    Read,
    /// Takes data for the peer.
    Write,
    Close,
}

#[repr(i32)]
#[expect(dead_code, reason = "the class library makes these")]
pub enum Fact {
    Failure,
    IsHandshaking,
    Version,
    CipherSuite,
    Protocol,
    Host,
    PeerCertificates,
}

const FAILED: i32 = -1;
const NEEDS_MORE: i32 = -2;

/// If the settings are unusable, every step fails.
#[unsafe(no_mangle)]
pub extern "C" fn whet_tls_start(settings: &Settings) -> Box<Session> {
    Box::new(match connect(settings) {
        Ok(connection) => Session { connection: Some(connection), failure: String::new() },
        Err(failure) => Session { connection: None, failure: failure.to_string() },
    })
}

/// Returns how many bytes it took or gave, or [`FAILED`].
#[unsafe(no_mangle)]
pub extern "C" fn whet_tls_step(session: &mut Session, step: Step, bytes: &mut Bytes) -> i32 {
    let Some(connection) = &mut session.connection else { return FAILED };
    advance(connection, step, bytes).unwrap_or_else(|failure| {
        session.failure = failure.to_string();
        FAILED
    })
}

/// Returns a number, or stores bytes and returns their length.
#[unsafe(no_mangle)]
pub extern "C" fn whet_tls_fact(session: &Session, fact: Fact, target: &mut Bytes) -> i32 {
    let Some(connection) = &session.connection else { return target.store(session.failure.as_bytes()) };
    match (fact, connection) {
        (Fact::Failure, _) => target.store(session.failure.as_bytes()),
        (Fact::IsHandshaking, _) => connection.is_handshaking().into(),
        (Fact::Version, _) => connection.protocol_version().map_or(0, u16::from).into(),
        (Fact::CipherSuite, _) => connection.negotiated_cipher_suite().map_or(0, |it| u16::from(it.suite())).into(),
        (Fact::Protocol, _) => target.store(connection.alpn_protocol().unwrap_or_default()),
        (Fact::Host, Connection::Server(server)) => target.store(server.server_name().unwrap_or_default().as_bytes()),
        (Fact::Host, Connection::Client(_)) => 0,
        (Fact::PeerCertificates, _) => {
            let certificates = connection.peer_certificates().unwrap_or_default().iter();
            target.store(&certificates.flat_map(|certificate| certificate.iter().copied()).collect::<Vec<_>>())
        }
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_tls_end(session: Box<Session>) {
    drop(session);
}

/// Whether the PEM text holds a usable key, and it is that of the first certificate.
#[unsafe(no_mangle)]
pub extern "C" fn whet_tls_check_key(pem: &Bytes) -> i32 {
    identity(pem.get()).is_ok().into()
}

fn advance(connection: &mut Connection, step: Step, bytes: &mut Bytes) -> Result<i32, Failure> {
    let count = match step {
        Step::Receive => {
            let count = connection.read_tls(&mut bytes.get())?;
            connection.process_new_packets()?;
            count
        }
        Step::Send => connection.write_tls(&mut bytes.get_mut())?,
        Step::Read => match connection.reader().read(bytes.get_mut()) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => return Ok(NEEDS_MORE),
            count => count?,
        },
        Step::Write => connection.writer().write(bytes.get())?,
        Step::Close => {
            connection.send_close_notify();
            0
        }
    };
    Ok(count as i32)
}

fn identity(pem: &[u8]) -> Result<Arc<SingleCertAndKey>, Failure> {
    let certificates = CertificateDer::pem_slice_iter(pem).collect::<Result<_, _>>()?;
    let certified = CertifiedKey::from_der(certificates, PrivateKeyDer::from_pem_slice(pem)?, &provider())?;
    Ok(Arc::new(certified.into()))
}

fn connect(settings: &Settings) -> Result<Connection, Failure> {
    let provider = Arc::new(provider());
    let verifier = Arc::new(KeyHolder {
        algorithms: provider.signature_verification_algorithms,
        asks_for_certificate: settings.asks_for_certificate,
    });
    let versions = [settings.allows_tls13.then_some(&TLS13), settings.allows_tls12.then_some(&TLS12)];
    let versions: Vec<_> = versions.into_iter().flatten().collect();
    let protocols = settings.protocols.get().split(|&byte| byte == b'\n').filter(|name| !name.is_empty());
    let protocols = protocols.map(Vec::from).collect();

    if settings.is_server {
        let builder = ServerConfig::builder_with_provider(provider).with_protocol_versions(&versions)?;
        let mut config =
            builder.with_client_cert_verifier(verifier).with_cert_resolver(identity(settings.identity.get())?);
        // Each connection has its own configuration, so none could resume another.
        (config.alpn_protocols, config.send_tls13_tickets) = (protocols, 0);
        return Ok(ServerConnection::new(Arc::new(config))?.into());
    }
    let builder = ClientConfig::builder_with_provider(provider).with_protocol_versions(&versions)?;
    let builder = builder.dangerous().with_custom_certificate_verifier(verifier);
    let mut config = match settings.identity.get() {
        [] => builder.with_no_client_auth(),
        pem => builder.with_client_cert_resolver(identity(pem)?),
    };
    config.alpn_protocols = protocols;
    // What is no valid name is treated as an address is: it is not announced to the server.
    let host = ServerName::try_from(settings.host.get()).unwrap_or(std::net::Ipv4Addr::UNSPECIFIED.into());
    Ok(ClientConnection::new(Arc::new(config), host.to_owned())?.into())
}

/// Checks the handshake's signatures, and leaves the certificate to be judged afterwards.
#[derive(Debug)]
struct KeyHolder {
    algorithms: WebPkiSupportedAlgorithms,
    asks_for_certificate: bool,
}

type Verdict<T> = Result<T, rustls::Error>;

/// The methods that the verifiers of the two sides have in common.
macro_rules! signature_checks {
    ($($check:ident),*) => {
        $(fn $check(
            &self,
            message: &[u8],
            certificate: &CertificateDer,
            signature: &DigitallySignedStruct,
        ) -> Verdict<HandshakeSignatureValid> {
            crypto::$check(message, certificate, signature, &self.algorithms)
        })*

        fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
            self.algorithms.supported_schemes()
        }
    };
}

impl ServerCertVerifier for KeyHolder {
    signature_checks!(verify_tls12_signature, verify_tls13_signature);

    fn verify_server_cert(
        &self,
        _: &CertificateDer,
        _: &[CertificateDer],
        _: &ServerName,
        _: &[u8],
        _: UnixTime,
    ) -> Verdict<ServerCertVerified> {
        Ok(ServerCertVerified::assertion())
    }
}

impl ClientCertVerifier for KeyHolder {
    signature_checks!(verify_tls12_signature, verify_tls13_signature);

    fn verify_client_cert(&self, _: &CertificateDer, _: &[CertificateDer], _: UnixTime) -> Verdict<ClientCertVerified> {
        Ok(ClientCertVerified::assertion())
    }

    fn offer_client_auth(&self) -> bool {
        self.asks_for_certificate
    }

    fn client_auth_mandatory(&self) -> bool {
        false
    }

    fn root_hint_subjects(&self) -> &[DistinguishedName] {
        &[]
    }
}
