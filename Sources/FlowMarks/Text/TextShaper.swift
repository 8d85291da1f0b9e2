/// Turns characters into glyphs, and so measures them. It is all that setting text needs of a font library.
package protocol TextShaper: AnyObject {
    /// - Parameter isRightToLeft: The paragraph's direction, or nil to take it from the first letter.
    func shape(_ paragraph: Paragraph, isRightToLeft: Bool?) -> ShapedLine
}

/// One weight of one font. Whoever paints glyphs knows how to get their outlines.
package protocol Typeface: AnyObject, Sendable {
    func has(_ scalar: Unicode.Scalar) -> Bool
}
