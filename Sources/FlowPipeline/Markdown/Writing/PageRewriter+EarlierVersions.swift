import FileAccess
import FlowRender

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

extension PageRewriter {
    /// Whether a file is what an earlier run made of this page. The first release kept no list of its outputs.
    ///
    /// Such a file shows one of the page's pictures, not in place, and all its other lines are still in the page.
    func wroteEarlierVersion(at path: String) -> Bool {
        guard drawnCount > 0, let present = try? Files.contents(ofRegularFile: path),
            MarkdownScanner.picturesInPlace(in: Array(present), isMDX: path.isMDXPath).isEmpty
        else { return false }
        let drawnFiles = pictures.map(\.name).filter { name in
            (try? Files.contents(ofRegularFile: path.parentPath.appendingPath(name))).map(OwnPicture.matches) == true
        }
        let signs = drawnFiles.map { "](" + $0.asAddress } + [DrawnDiagram.blockOpening + OwnPicture.webSVGOpening]
        let lines = present.split(separator: .lineFeed)
        let prose = lines.filter { line in !signs.contains(where: line.contains(text:)) }
        let current = Set(Data(text).split(separator: .lineFeed))
        return prose.count < lines.count && prose.allSatisfy(current.contains)
    }
}
