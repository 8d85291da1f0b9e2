// swift-tools-version: 6.0
import PackageDescription

let package = Package(
    name: "FlowPress",
    platforms: [.macOS(.v13), .iOS(.v16)],
    products: [
        .executable(name: "flowpress", targets: ["flowpress"]),
        .library(name: "FlowBridge", targets: ["FlowBridge"]),
        .library(name: "FlowBridgeLayout", targets: ["FlowBridgeLayout"]),
        .library(name: "FlowBridgeTesting", targets: ["FlowBridgeTesting"]),
        .library(name: "FlowGraphviz", targets: ["FlowGraphviz"]),
        .library(name: "FlowImport", targets: ["FlowImport"]),
        .library(name: "FlowInterchange", targets: ["FlowInterchange"]),
        .library(name: "FlowLayout", targets: ["FlowLayout"]),
        .library(name: "FlowModel", targets: ["FlowModel"]),
        .library(name: "FlowPipeline", targets: ["FlowPipeline"]),
        .library(name: "FlowRender", targets: ["FlowRender"]),
        .library(name: "FlowSnapshot", targets: ["FlowSnapshot"]),
        .library(name: "FlowSnapshotTesting", targets: ["FlowSnapshotTesting"]),
        .plugin(name: "DrawDiagrams", targets: ["DrawDiagrams"]),
    ],
    targets: [
        .plugin(
            name: "DrawDiagrams",
            capability: .command(
                intent: .custom(verb: "flowpress", description: "Draw the graphs in documentation catalogues"),
                permissions: [.writeToPackageDirectory(reason: "The pictures are written beside their graphs.")]),
            dependencies: ["flowpress"]),
        .executableTarget(name: "flowpress", dependencies: ["FlowGraphviz", "FlowSnapshot"]),
        .target(name: "FileAccess", dependencies: ["FlowModel"]),
        .target(name: "FlowBridge", dependencies: ["FlowBridgeLayout", "FlowSnapshot"]),
        .target(name: "FlowBridgeLayout", dependencies: ["FlowImport", "FlowLayout"]),
        .target(name: "FlowBridgeTesting", dependencies: ["FlowBridge", "FlowSnapshotTesting"]),
        .target(name: "FlowDOT", dependencies: ["FlowReading"]),
        .target(name: "FlowGraphviz", dependencies: ["FlowPipeline"]),
        .target(name: "FlowImport", dependencies: ["FlowDOT", "FlowMermaid"]),
        .target(name: "FlowInterchange", dependencies: ["FlowImport", "CExpat", "CYAML"]),
        .target(name: "FlowLayout", dependencies: ["FlowModel"]),
        .target(name: "FlowMarks", dependencies: ["FlowModel"]),
        .target(name: "FlowMermaid", dependencies: ["FlowReading"]),
        .target(name: "FlowModel"),
        .target(name: "FlowPipeline", dependencies: ["FileAccess", "FlowInterchange", "FlowRender"]),
        .target(name: "FlowReading", dependencies: ["FlowModel"]),
        .target(
            name: "FlowRender",
            dependencies: ["FlowLayout", "FlowMarks", "CCairo", "CEmbeddedFonts", "CFriBidi", "CHarfBuzz", "CZlib"]),
        .target(name: "FlowSnapshot", dependencies: ["FileAccess", "FlowRender"]),
        .target(name: "FlowSnapshotTesting", dependencies: ["FlowSnapshot"]),
        .target(name: "FuzzHarness", dependencies: ["FlowGraphviz"], path: "Tests/Fuzzing/Harness"),
        .target(name: "SwiftFlow", path: "Tests/SwiftFlowStandIn"),
        .testTarget(
            name: "FlowBridgeTests", dependencies: ["FlowBridgeTesting", "SwiftFlow"],
            swiftSettings: [.enableUpcomingFeature("MemberImportVisibility")]),
        .testTarget(name: "FlowLayoutTests", dependencies: ["FlowLayout"]),
        .testTarget(name: "FlowImportTests", dependencies: ["FlowImport", "FuzzHarness"]),
        .testTarget(name: "FlowInterchangeTests", dependencies: ["FlowPipeline", "FuzzHarness"]),
        .testTarget(name: "FlowModelTests", dependencies: ["FlowModel"]),
        .testTarget(name: "FlowSnapshotTests", dependencies: ["FlowPipeline", "FlowSnapshotTesting"]),
        .systemLibrary(name: "CCairo", pkgConfig: "cairo-ft", providers: [.apt(["libcairo2-dev"]), .brew(["cairo"])]),
        .systemLibrary(
            name: "CFriBidi", pkgConfig: "fribidi", providers: [.apt(["libfribidi-dev"]), .brew(["fribidi"])]),
        .systemLibrary(
            name: "CHarfBuzz", pkgConfig: "harfbuzz", providers: [.apt(["libharfbuzz-dev"]), .brew(["harfbuzz"])]),
        .systemLibrary(name: "CEmbeddedFonts"),
        .systemLibrary(name: "CExpat", providers: [.apt(["libexpat1-dev"])]),
        .systemLibrary(name: "CYAML", pkgConfig: "yaml-0.1", providers: [.apt(["libyaml-dev"]), .brew(["libyaml"])]),
        .systemLibrary(name: "CZlib", providers: [.apt(["zlib1g-dev"]), .brew(["zlib"])]),
        .testTarget(name: "CommandLineTests", dependencies: ["FlowRender"]),
        .testTarget(name: "FlowPipelineTests", dependencies: ["FlowPipeline", "FlowSnapshot"]),
        .testTarget(name: "FlowRenderTests", dependencies: ["FlowRender"]),
    ],
    swiftLanguageModes: [.v6]
)

// libFuzzer brings their `main`, so these link only with its sanitizer. Scripts/fuzz builds and runs them.
if Context.environment["FLOWPRESS_FUZZ"] != nil {
    package.targets += ["FuzzJSON", "FuzzDOT", "FuzzMermaid", "FuzzXML", "FuzzYAML", "FuzzGML", "FuzzCSV"].map {
        .executableTarget(name: $0, dependencies: ["FuzzHarness"], path: "Tests/Fuzzing/\($0)")
    }
}
