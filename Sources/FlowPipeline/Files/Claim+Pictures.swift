import FileAccess
import FlowRender

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

extension Claim {
    /// The claim of a picture whose name FlowPress chose: it replaces only an earlier picture.
    static func ofPicture(showing images: ShownImages, wayOut: String) -> Claim {
        .own(wayOut: wayOut) { objection(toReplacing: $0, withPictureShowing: images) }
    }

    static func objection(toReplacing present: Data, withPictureShowing images: ShownImages) -> String? {
        images.contains(present) ? shownImage : OwnPicture.matches(present) ? nil : foreignFile
    }

    /// An image that a graph shows is its input, whoever wrote it.
    package static let shownImage: String = "which the graph shows"

    /// The claim of an output that `-o` names. Where that is the input itself, a save in the meantime must not be lost.
    package static func named(_ output: String, madeOf input: String, read source: Data) -> Claim {
        Files.areOneFile(output, input) ? .asRead(source) : .named
    }
}
