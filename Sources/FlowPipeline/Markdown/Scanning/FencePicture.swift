/// The picture that an earlier run put after a fence. The user may have written round it since: a caption, a link, or
/// text before it.
struct FencePicture {
    let image: ImageLink
    /// The bytes of its marker in the page.
    let marker: Range<Int>
    /// Whether only blank space is between the fence and the image.
    let followsDirectly: Bool

    /// Nil if the line has no marker with an image before it.
    init?(on line: MarkdownLine, isNextAfterFence: Bool) {
        guard let marker = PictureMarker.rangeOfFenceMarker(in: line.text) else { return nil }
        var last: ImageLink?
        ImageLink.forEachImage(in: line.text) { if $0.range.upperBound <= marker.lowerBound { last = $0 } }
        guard let last, last.earlierPicture == nil else { return nil }
        image = last
        self.marker = marker
        followsDirectly = isNextAfterFence && last.range.lowerBound == line.text.startIndex
    }
}
