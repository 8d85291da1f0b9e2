// Only names that neither SwiftFlow nor SwiftUI has are handed on.
@_exported import struct FlowLayout.LayoutOptions
@_exported import struct FlowModel.Diagnostic
@_exported import struct FlowModel.EdgeRoute
@_exported import enum FlowModel.FlowDirection
@_exported import struct FlowModel.FlowError
@_exported import struct FlowModel.FlowPath
@_exported import struct FlowModel.FlowRect
@_exported import struct FlowModel.FlowSize
