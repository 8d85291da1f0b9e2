import FlowModel

extension CardDescription {
    /// The nodes that are looked at to tell a file's application.
    private static let sampleSize: Int = 50
    /// Keys of a node's data that may make it a card, even though its type is one of React Flow's own.
    private static let cardKeys: [String] = ["inputs", "outputs", "fields", "type"]

    /// The description of the application that saved a graph, or else the general one. Nil if no node could be a card.
    static func builtIn(for graph: JSONGraph, _ document: FlowDocument) -> CardDescription? {
        let mayHaveCards = document.nodes.contains { node in
            !LabelFinder.builtInTypes.contains(node.type)
                || node.data.object?.contains { cardKeys.contains($0.key) } == true
        }
        guard mayHaveCards else { return nil }
        return builtIns.first { description in
            description.graphMarks.allSatisfy { $0.exists(in: graph.object) }
                && graph.nodes.elements.prefix(sampleSize).contains { node in
                    description.nodeMarks.allSatisfy { $0.exists(in: node) }
                }
        }
    }

    /// In the order in which they are tried. The last one fits any file.
    static let builtInTexts: [String] = [
        langflow, flowise, invokeAI, ragFlow, apollon, chainForge, treege, dify, general,
    ]

    private static let builtIns: [CardDescription] = builtInTexts.compactMap {
        try? CardDescription(value: JSONValue(parsing: $0))
    }

    private static let langflow: String = """
        {"match": ["data.node.template"], "direction": "right",
         "sourcePort": ["{data.sourceHandle.name}", "{data.sourceHandle.dataType}", "{sourceHandle|part 1}"],
         "targetPort": ["{data.targetHandle.fieldName}", "{data.targetHandle.name}", "{targetHandle|part 2}"],
         "nodes": {
          "*": {
           "title": ["{data.node.display_name}", "{data.type}"],
           "inputs": [
            {"each": "data.node.template", "order": "data.node.field_order", "id": "{@key}",
             "name": ["{display_name}", "{@key|words}"], "where": {"show": true, "advanced": false},
             "unless": {"/data.showNode": "false", "value": true, "type": ["str", "int", "float", "bool", "code", "file",
              "prompt", "dict", "NestedDict", "table", "tab", "slider", "query", "link", "Any"]}}],
           "fields": {"each": "data.node.template", "order": "data.node.field_order", "id": "{@key}",
            "name": ["{display_name}", "{@key|words}"], "value": "{value}", "secret": "password",
            "where": {"show": true, "advanced": false}, "unless": {"/data.showNode": "false"}},
           "outputs": [
            {"each": "data.node.outputs", "id": "{name}", "name": ["{display_name}", "{name}"],
             "unless": {"hidden": true, "/data.selected_output": true, "/data.showNode": "false"}},
            {"id": "{data.type}", "name": "{data.type}", "where": {"data.node.outputs": false}}]},
          "noteNode": {"note": "{data.node.description}", "markdown": true}}}
        """

    private static let flowise: String = """
        {"match": ["data.inputParams", "data.outputAnchors"], "direction": "right",
         "nodes": {
          "*": {
           "color": "{data.color}",
           "inputs": {"each": "data.inputAnchors", "id": "{id}", "name": "{label}"},
           "fields": {"each": "data.inputParams", "id": "{id}", "name": "{label}", "value": "{/data.inputs.$name}",
            "unless": {"additionalParams": true, "hidden": true}},
           "outputs": [
            {"each": "data.outputAnchors", "id": "{id}", "name": "{label}", "unless": {"options": true}},
            {"each": "data.outputAnchors.*.options", "id": "{id}", "name": "{label}",
             "where": {"name": "{/data.outputs.output}"}}]},
          "agentFlow": {
           "inputs": {"id": "{id}"}, "outputs": {"each": "data.outputAnchors", "id": "{id}"},
           "fields": {"value": ["{data.inputs.agentModelConfig.modelName}", "{data.inputs.llmModelConfig.modelName}",
            "{data.inputs.toolAgentflowSelectedTool}", "{data.inputs.startInputType}"]}},
          "stickyNote": {"note": "{data.inputs.note}"}}}
        """

    private static let invokeAI: String = """
        {"match": ["data.inputs", "data.isIntermediate"], "direction": "right",
         "sourcePort": "{sourceHandle|words}", "targetPort": "{targetHandle|words}",
         "nodes": {
          "*": {
           "title": ["{data.label}", "{data.type|words}"], "width": 320,
           "inputs": {"each": "data.inputs", "id": "{@key|words}", "name": ["{label}", "{@key|words}"],
            "unless": {"value": true, "value.@value": "false", "@key": ["board", "metadata"], "/data.isOpen": "false"}},
           "fields": {"each": "data.inputs", "id": "{@key|words}", "name": ["{label}", "{@key|words}"],
            "value": ["{value}", "{value.name}", "{value.image_name}"],
            "unless": {"@key": ["board", "metadata"], "/data.isOpen": "false"}}},
          "notes": {"note": "{data.notes}"}}}
        """

    private static let ragFlow: String = """
        {"match": ["data.form", "data.label", "data.name"], "direction": "right",
         "nodes": {
          "*": {
           "title": "{data.name}", "inputs": {"id": "end"},
           "outputs": [{"id": "start"}, {"id": "tool", "side": "bottom"}, {"id": "agentBottom", "side": "bottom"}],
           "fields": {"value": ["{data.form.llm_id}", "{data.form.content}"]}},
          "beginNode": {"color": "#16a34a"},
          "agentNode": {"color": "#7c3aed", "inputs": [{"id": "end"}, {"id": "agentTop", "side": "top"}]},
          "toolNode": {"title": "{data.label}", "inputs": {"id": "end", "side": "top"}},
          "categorizeNode": {"color": "#d97706", "outputs": {"each": "data.form.items", "id": ["{uuid}", "{name}"], "name": "{name}"}},
          "switchNode": {"color": "#d97706", "outputs": [
           {"each": "data.form.conditions", "id": "Case {@number}",
            "name": ["If {items.0.cpn_id} {items.0.operator} {items.0.value} {logical_operator} {items.1.cpn_id} …",
             "If {items.0.cpn_id} {items.0.operator} {items.0.value}", "Case {@number}"]},
           {"id": "end_cpn_ids", "name": "Else"}]},
          "noteNode": {"note": "{data.form.text}"}}}
        """

    private static let apollon: String = """
        {"matchGraph": ["assessments"], "directed": false, "freeSides": true,
         "nodes": {
          "*": {"title": "{data.name}", "kind": "«{data.stereotype}»", "shape": "rectangle"},
          "class": {"sections": [{"each": "data.attributes", "name": "{name}"}, {"each": "data.methods", "name": "{name}"}]},
          "objectName": {"sections": [{"each": "data.attributes", "name": "{name}"}, {"each": "data.methods", "name": "{name}"}]},
          "package": {"shape": "tab"}, "useCase": {"shape": "ellipse"}, "component": {"shape": "component"},
          "componentInterface": {"shape": "circle", "titleOutside": true},
          "deploymentNode": {"shape": "cube"}, "deploymentArtifact": {"shape": "note"},
          "deploymentComponent": {"shape": "component", "kind": "«component»"},
          "deploymentInterface": {"shape": "circle", "titleOutside": true},
          "flowchartTerminal": {"shape": "stadium"}, "flowchartDecision": {"shape": "diamond"},
          "flowchartInputOutput": {"shape": "parallelogram"}, "flowchartFunctionCall": {"shape": "subroutine"},
          "activityInitialNode": {"shape": "solidCircle"}, "activityFinalNode": {"shape": "framedCircle"},
          "activityActionNode": {"shape": "stadium"}, "activityMergeNode": {"shape": "diamond"},
          "activityForkNode*": {"shape": "bar"}},
         "edges": {
          "*": {"type": "step",
           "startLabel": ["{data.sourceRole} {data.sourceMultiplicity}", "{data.sourceRole}", "{data.sourceMultiplicity}"],
           "endLabel": ["{data.targetRole} {data.targetMultiplicity}", "{data.targetRole}", "{data.targetMultiplicity}"]},
          "ClassUnidirectional": {"end": "vee"}, "ClassInheritance": {"end": "onormal"},
          "ClassRealization": {"end": "onormal", "dashed": true}, "ClassDependency": {"end": "vee", "dashed": true},
          "ClassAggregation": {"end": "odiamond"}, "ClassComposition": {"end": "diamond"},
          "ComponentDependency": {"end": "vee", "dashed": true}, "ComponentRequired*": {"end": "icurve"},
          "DeploymentDependency": {"end": "vee", "dashed": true}, "DeploymentRequired*": {"end": "icurve"},
          "UseCaseInclude": {"end": "vee", "dashed": true}, "UseCaseExtend": {"end": "vee", "dashed": true},
          "UseCaseGeneralization": {"end": "onormal"},
          "FlowChartFlowline": {"end": "vee"}, "ActivityControlFlow": {"end": "vee"}}}
        """

    private static let chainForge: String = """
        {"match": ["data.prompt", "data.llms"], "direction": "right",
         "nodes": {
          "*": {"title": ["{data.title}", "{type|words}"], "fields": {"each": "data.fields", "value": "{@value}"}},
          "prompt": {"color": "#2563eb", "fields": [{"value": "{data.prompt}"},
           {"name": "Models", "value": "{data.llms.*.name}"}, {"name": "Responses", "value": "{data.n}"}]},
          "evaluator": {"color": "#d97706", "fields": {"name": "Language", "value": "{data.language}"}},
          "table": {"fields": {"name": "Columns", "value": "{data.columns.*.header}"}},
          "comment": {"note": "{data.text}"}}}
        """

    private static let treege: String = """
        {"match": ["data.label.en", "data.type"], "direction": "down",
         "nodes": {"*": {"fields": [{"name": "Type", "value": "{data.type}"}, {"name": "Name", "value": "{data.name}"},
          {"name": "Options", "value": "{data.options.*.label.en}"}]}}}
        """

    private static let general: String = """
        {"nodes": {"*": {
         "inputs": {"each": "data.inputs", "id": ["{id}", "{name}", "{@key}", "{@value}"],
          "name": ["{label}", "{name}", "{id}", "{@key}", "{@value}"]},
         "outputs": {"each": "data.outputs", "id": ["{id}", "{name}", "{@key}", "{@value}"],
          "name": ["{label}", "{name}", "{id}", "{@key}", "{@value}"]},
         "fields": {"each": "data.fields", "id": ["{id}", "{name}", "{@key}"], "name": ["{label}", "{name}", "{@key}"],
          "value": ["{value}", "{type}", "{@value}"], "secret": "password"}}}}
        """
}
