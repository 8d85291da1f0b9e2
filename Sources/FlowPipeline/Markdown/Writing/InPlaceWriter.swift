import FileAccess
import FlowModel
import FlowRender

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// Writes pages over themselves, and their pictures beside them.
struct InPlaceWriter {
    private let owners: PictureOwners
    private let isChecking: Bool

    init(pages: [MarkdownPages.File], isChecking: Bool) {
        owners = PictureOwners(rewriting: pages.map(\.input))
        self.isChecking = isChecking
    }

    func write(_ page: MarkdownPages.File, as rewriter: PageRewriter, into report: inout FileReport) throws {
        report.adopt(rewriter)
        guard report.errors.isEmpty else { return }
        let pictures = try rewriter.pictures.map { try delivery(of: $0, in: page, as: rewriter) }
        let text = Delivery(data: Data(rewriter.text), path: page.input, claim: .asRead(Data(rewriter.page)))
        // A report counts only the last try at a page that was saved meanwhile.
        var attempt = report
        try attempt.deliver(pictures + [text], isChecking: isChecking)
        report = attempt
        // A diagram that got another name or format leaves its picture behind.
        for name in rewriter.earlierPictures.subtracting(rewriter.pictures.map(\.name)).sorted() {
            let path = page.input.parentPath.appendingPath(name)
            guard name == name.fileName, !owners.isDrawn(path) else { continue }
            try report.remove(path, isChecking: isChecking) {
                OwnPicture.matches($0) && !Data(rewriter.text).contains(text: name.asAddress)
                    && owners.pages(naming: path, otherThan: page.input).isEmpty
            }
        }
    }

    private func delivery(of picture: PageRewriter.Picture, in page: MarkdownPages.File, as rewriter: PageRewriter)
        throws -> Delivery
    {
        let path = page.input.parentPath.appendingPath(picture.name)
        try owners.register(path, for: page.input)
        // A copy of the page shows this picture too, but will get a name of its own.
        let wasShown = rewriter.earlierPictures.contains(picture.name)
        let isPlainlyOwn = !picture.isNameStated && wasShown
        let claim = Claim.own(wayOut: PictureOwners.wayOut) { [owners] present in
            Claim.objection(toReplacing: present, withPictureShowing: picture.images)
                ?? (isPlainlyOwn ? nil : owners.objection(toReplacing: path))
                ?? (wasShown || !picture.isNameStated ? nil : owners.objection(toTaking: path, for: page.input))
        }
        return Delivery(data: picture.data, path: path, claim: claim)
    }
}
