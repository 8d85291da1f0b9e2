/// Where and why decoding failed. It rides in a `DecodingError`, which a payload's own decoding may catch.
///
/// A payload may try one type after another, so the line and key path, which take a scan of the file, wait until the
/// error is reported.
struct DecodingFault: Error {
    let node: JSONNode
    let message: String

    var context: DecodingError.Context {
        DecodingError.Context(codingPath: [], debugDescription: message, underlyingError: self)
    }
}

extension JSONNode {
    func typeMismatch(_ expected: String) -> DecodingError {
        let context = DecodingFault(node: self, message: mismatchMessage(expected)).context
        return kind == .null ? .valueNotFound(Any.self, context) : .typeMismatch(Any.self, context)
    }
}

extension DecodingError {
    var context: Context? {
        switch self {
        case .keyNotFound(_, let context), .typeMismatch(_, let context), .valueNotFound(_, let context): context
        case .dataCorrupted(let context): context
        @unknown default: nil
        }
    }

    var fault: DecodingFault? { context?.underlyingError as? DecodingFault }

    /// The same kind of error, with its place.
    func carrying(_ fault: DecodingFault) -> DecodingError {
        switch self {
        case .keyNotFound(let key, _): .keyNotFound(key, fault.context)
        case .typeMismatch(let type, _): .typeMismatch(type, fault.context)
        case .valueNotFound(let type, _): .valueNotFound(type, fault.context)
        default: .dataCorrupted(fault.context)
        }
    }
}
