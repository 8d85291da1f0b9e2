/// The dash patterns that stand for the words `dashed` and `dotted` in every format.
package enum Dash {
    package static let dashed: [Double] = [6, 4]
    package static let dotted: [Double] = [2, 3]
}
