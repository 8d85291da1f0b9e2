import FlowModel

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// The reason why FlowPress may replace what is at a path. No file is written without one.
package struct Claim {
    /// A file was saved while FlowPress worked on its earlier bytes. ``Files/workingOn(_:_:)`` then starts again.
    struct Outdated: Error {}

    /// Throws if the file must stay. It gets nil for a file that is not there.
    private let examine: ((_ path: String, _ present: Data?) throws -> Void)?

    /// The user named this very file as the output.
    package static var named: Claim { Claim(examine: nil) }

    /// The output replaces the input that it was made of, which must still have the bytes that were read.
    package static func asRead(_ original: Data) -> Claim {
        Claim { _, present in
            if present != original { throw Outdated() }
        }
    }

    /// The file is new, or FlowPress wrote it.
    ///
    /// - Parameters:
    ///   - wayOut: What the user can do about a refusal besides moving the file, as in "name it with -o".
    ///   - objection: Says why some bytes must stay, as a clause that follows the file's name; or gives nil.
    package static func own(wayOut: String, objection: @escaping (_ present: Data) -> String?) -> Claim {
        Claim { path, present in
            guard let reason = present.flatMap(objection) else { return }
            throw FlowError(.usage, "\(path.jsonLiteral), \(reason), would be replaced; move it away, or \(wayOut)")
        }
    }

    /// The same, for a kind of file that shows who wrote it.
    package static func own(wayOut: String, isOurs: @escaping (_ present: Data) -> Bool) -> Claim {
        own(wayOut: wayOut) { isOurs($0) ? nil : foreignFile }
    }

    /// The most common objection.
    package static let foreignFile: String = "which FlowPress did not write"

    /// Throws unless the file may be replaced now.
    func verify(at path: String) throws {
        try examine?(path, Files.contents(ofRegularFile: path))
    }
}
