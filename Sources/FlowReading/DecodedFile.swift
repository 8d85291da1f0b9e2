import FlowModel

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// A file's contents as UTF-8.
package struct DecodedFile {
    package let source: SourceText
    /// For a file that is not UTF-8, unless it says so itself.
    package let warning: Diagnostic?

    package init(_ data: Data) throws {
        guard data.count <= Limits.fileSize else { throw FlowError(.badInput, Limits.fileSizeMessage) }
        let text = try SourceText(decoding: Array(data))
        warning = text.firstInvalidByte.map {
            Diagnostic(
                .warning, "the file is not valid UTF-8, and was read as Windows-1252", location: text.location(at: $0))
        }
        source = warning == nil ? text : text.mended()
    }
}
