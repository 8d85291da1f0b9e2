#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// Reads the files that images name. Without one, only `data:` addresses are drawn.
///
///     options.imageLoader = ImageLoader { path in try Data(contentsOf: icons.appending(path: path)) }
///
/// The path comes from the document, so a loader for untrusted documents must check it.
public final class ImageLoader: Hashable, Sendable {
    let read: @Sendable (_ path: String) throws -> Data

    /// Creates a loader. What `read` throws becomes a warning, and the image an empty frame.
    public init(_ read: @escaping @Sendable (_ path: String) throws -> Data) { self.read = read }

    /// Compares identities.
    public static func == (a: ImageLoader, b: ImageLoader) -> Bool { a === b }

    /// Hashes the identity.
    public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
