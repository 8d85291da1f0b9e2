/// What the command says of itself.
package enum Product {
    package static let version: String = "1.1.0"
}
