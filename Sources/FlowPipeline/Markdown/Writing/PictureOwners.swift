import FileAccess
import FlowModel

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// Knows which page each picture belongs to, so that no page takes another's.
final class PictureOwners {
    static let wayOut: String = "give the diagram another name"

    /// The pages of this run, whose pictures are known only once they are drawn.
    private let ownPages: Set<FileStatus.Identity>
    private let ownPaths: [String]
    /// The page of this run that drew each picture, by the picture's path.
    private var drawn: [ExactPath: String] = [:]
    /// For each folder that was looked at, the other page that has each picture in place.
    private var placed: [ExactPath: [String: String]] = [:]

    /// - Parameter pages: Those that this run rewrites in place.
    init(rewriting pages: [String] = []) {
        ownPages = Set(pages.compactMap { FileStatus($0)?.identity })
        ownPaths = pages
    }

    func isDrawn(_ path: String) -> Bool { drawn[ExactPath(path)] != nil }

    /// - Throws: `FlowError` if another page of this run has a picture at that path.
    func register(_ path: String, for page: String) throws {
        let owner = drawn[ExactPath(path), default: page]
        guard ExactPath(owner) == ExactPath(page) else {
            throw FlowError(
                .usage,
                "\(owner.jsonLiteral) and \(page.jsonLiteral) both name a picture \(path.fileName.quoted); \(Self.wayOut)"
            )
        }
        drawn[ExactPath(path)] = page
    }

    /// Says so if a page outside this run has the picture at a path in place.
    func objection(toReplacing path: String) -> String? {
        let folder = ExactPath(path.parentPath)
        if placed[folder] == nil { placed[folder] = picturesInPlace(in: folder.text) }
        return placed[folder]?[path.fileName].map { "which is the picture of \($0.jsonLiteral)" }
    }

    /// Says so if another page links to the picture at a path, which no diagram of that page drew.
    func objection(toTaking path: String, for page: String) -> String? {
        let user = pages(naming: path, otherThan: page).first { other, text in
            !MarkdownScanner.picturesInPlace(in: Array(text), isMDX: other.isMDXPath).contains(path.fileName)
        }
        return user.map { "which \($0.path.jsonLiteral) shows" }
    }

    /// The pages of this run, and those in or below a picture's folder, that have its name anywhere in their text.
    func pages(naming picture: String, otherThan page: String) -> [(path: String, text: Data)] {
        let folder = picture.parentPath.nilIfEmpty ?? "."
        let near = ((try? FolderListing(of: folder).files) ?? []).filter(\.isPagePath).map(folder.appendingPath)
        var seen = Set([FileStatus(page)?.identity])
        return (near + ownPaths).compactMap { other in
            guard seen.insert(FileStatus(other)?.identity).inserted,
                let text = try? Files.contents(ofRegularFile: other),
                text.contains(text: picture.fileName.asAddress)
            else { return nil }
            return (other, text)
        }
    }

    private func picturesInPlace(in folder: String) -> [String: String] {
        var owners: [String: String] = [:]
        for page in FolderListing.entries(of: folder).filter(\.isPagePath).map(folder.appendingPath) {
            guard let identity = FileStatus(page)?.identity, !ownPages.contains(identity),
                let text = try? Files.contents(ofRegularFile: page)
            else { continue }
            for name in MarkdownScanner.picturesInPlace(in: Array(text), isMDX: page.isMDXPath) { owners[name] = page }
        }
        return owners
    }
}
