/// A diagram in a page.
struct DiagramBlock {
    enum Source {
        case fence(Fence)
        case link(ImageLink)
        /// Another page that mdBook will bring in, and that may hold diagrams.
        case inclusion(Inclusion)
        /// Something that is meant as a diagram and stays as it is, and why.
        case left(String)
    }

    var source: Source
    /// The indices of the lines that it takes, with those that fold it away.
    var lines: ClosedRange<Int>
    var isFolded: Bool = false
    /// Whether it stands in a block of HTML, where Markdown means nothing.
    var isInHTML: Bool = false
    var fencePicture: FencePicture?

    /// The file of the picture that an earlier run made of it in place.
    var earlierPicture: String? {
        if case .link(let link) = source { link.earlierPicture } else { fencePicture?.image.path }
    }
}
