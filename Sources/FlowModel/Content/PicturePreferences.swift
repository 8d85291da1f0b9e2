/// How a file asks to be drawn. Options that the user gives win over it.
package struct PicturePreferences: Hashable, Sendable, Codable {
    /// Colours in place of the theme's.
    package struct Colors: Hashable, Sendable, Codable {
        package var background: FlowColor?
        package var nodeFill: FlowColor?
        package var nodeBorder: FlowColor?
        package var text: FlowColor?
        package var groupFill: FlowColor?
        package var groupBorder: FlowColor?
        package var edge: FlowColor?

        package init() {}
    }

    package var isDark: Bool?
    package var colors: Colors?
    package var nodeSpacing: Double?
    package var layerSpacing: Double?
    /// The width in ems at which labels wrap.
    package var measure: Double?

    package init() {}
}
