//! Judges a certificate: whether a trusted root vouches for it, and whether it is for a given host.

use std::sync::LazyLock;
use std::time::Duration;

use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use webpki::{EndEntityCert, Error, ExtendedKeyUsageValidator, KeyPurposeIdIter, KeyUsage, anchor_from_trusted_cert};

use crate::{Bytes, provider};

// Some of .NET's `X509ChainStatusFlags`.
const NOT_TIME_VALID: i32 = 0x1;
const NOT_SIGNATURE_VALID: i32 = 0x8;
const NOT_VALID_FOR_USAGE: i32 = 0x10;
const INVALID_EXTENSION: i32 = 0x100;
const INVALID_BASIC_CONSTRAINTS: i32 = 0x400;
const INVALID_NAME_CONSTRAINTS: i32 = 0x800;
const PARTIAL_CHAIN: i32 = 0x10000;

/// From `SSL_CERT_FILE` and `SSL_CERT_DIR`, or else from where the system keeps them.
static SYSTEM_ROOTS: LazyLock<Vec<CertificateDer>> = LazyLock::new(|| rustls_native_certs::load_native_certs().certs);

#[repr(C)]
pub struct Chain {
    /// In DER.
    certificate: Bytes,
    /// In PEM, as are the roots.
    intermediates: Bytes,
    custom_roots: Bytes,
    unix_seconds: u64,
    purpose: Purpose,
    trusts_system: bool,
}

#[repr(i32)]
#[derive(Clone, Copy)]
#[expect(dead_code, reason = "the class library makes these")]
enum Purpose {
    Any,
    Server,
    Client,
}

impl ExtendedKeyUsageValidator for Purpose {
    fn validate(&self, declared: KeyPurposeIdIter) -> Result<(), Error> {
        match self {
            Self::Any => Ok(()),
            Self::Server => KeyUsage::server_auth().validate(declared),
            Self::Client => KeyUsage::client_auth().validate(declared),
        }
    }
}

/// Returns what is wrong with the chain, as `X509ChainStatusFlags`. If signatures lead to a root, the certificates on
/// the way are stored in `issuers`, nearest first; what they leave of it is untouched.
#[unsafe(no_mangle)]
pub extern "C" fn whet_tls_check_chain(chain: &Chain, issuers: &mut Bytes) -> i32 {
    let certificates = |pem: &Bytes| CertificateDer::pem_slice_iter(pem.get()).flatten().collect::<Vec<_>>();
    let (intermediates, custom_roots) = (certificates(&chain.intermediates), certificates(&chain.custom_roots));
    let roots = if chain.trusts_system { &*SYSTEM_ROOTS } else { &custom_roots };
    let anchors: Vec<_> = roots.iter().filter_map(|root| anchor_from_trusted_cert(root).ok()).collect();
    let certificate = CertificateDer::from(chain.certificate.get());
    let Ok(parsed) = EndEntityCert::try_from(&certificate) else { return INVALID_EXTENSION };

    let algorithms = provider().signature_verification_algorithms.all;
    let mut verify = |time| {
        let path = parsed.verify_for_usage(algorithms, &anchors, &intermediates, time, chain.purpose, None, None)?;
        let root = roots.iter().find(|root| anchor_from_trusted_cert(root).as_ref() == Ok(path.anchor()));
        let found = path.intermediate_certificates().map(|issuer| issuer.der()).chain(root.cloned());
        issuers.store(&found.filter(|issuer| *issuer != certificate).flat_map(|der| der.to_vec()).collect::<Vec<_>>());
        Ok(())
    };
    let flags = |error| match error {
        None => 0,
        // A self-signed certificate usually claims to be an authority. It is good if it is itself trusted.
        Some(Error::CaUsedAsEndEntity) if roots.contains(&certificate) => 0,
        Some(Error::CaUsedAsEndEntity | Error::UnknownIssuer) => PARTIAL_CHAIN,
        Some(Error::CertExpired { .. } | Error::CertNotValidYet { .. } | Error::InvalidCertValidity) => NOT_TIME_VALID,
        Some(Error::InvalidSignatureForPublicKey) => NOT_SIGNATURE_VALID,
        Some(Error::RequiredEkuNotFoundContext(_)) => NOT_VALID_FOR_USAGE,
        Some(Error::EndEntityUsedAsCa | Error::PathLenConstraintViolated) => INVALID_BASIC_CONSTRAINTS,
        Some(Error::NameConstraintViolation) => INVALID_NAME_CONSTRAINTS,
        Some(_) => INVALID_EXTENSION,
    };
    match verify(UnixTime::since_unix_epoch(Duration::from_secs(chain.unix_seconds))).err() {
        // A wrong time would hide what else is wrong, and a program may choose to overlook that one fault.
        Some(Error::CertExpired { not_after: valid, .. } | Error::CertNotValidYet { not_before: valid, .. }) => {
            let others = flags(verify(valid).err());
            NOT_TIME_VALID | if others == NOT_TIME_VALID { PARTIAL_CHAIN } else { others }
        }
        Some(Error::InvalidCertValidity) => NOT_TIME_VALID | PARTIAL_CHAIN,
        error => flags(error),
    }
}

/// Whether one of the certificate's alternative names covers the host, which is a name or an address.
#[unsafe(no_mangle)]
pub extern "C" fn whet_tls_check_name(certificate: &Bytes, host: &Bytes) -> i32 {
    let certificate = CertificateDer::from(certificate.get());
    let (Ok(certificate), Ok(host)) = (EndEntityCert::try_from(&certificate), ServerName::try_from(host.get())) else {
        return 0;
    };
    certificate.verify_is_valid_for_subject_name(&host).is_ok().into()
}
