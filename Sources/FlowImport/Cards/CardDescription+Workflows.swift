import FlowModel

/// The descriptions of editors whose files are not React Flow's JSON.
extension CardDescription {
    static let comfyUI: CardDescription? = try? CardDescription(value: JSONValue(parsing: comfyUIText))
    static let n8n: CardDescription? = try? CardDescription(value: JSONValue(parsing: n8nText))

    static let comfyUIText: String = """
        {"direction": "right", "grows": false,
         "nodes": {
          "*": {
            "inputs": {"each": "inputs", "id": "{name}", "name": ["{label}", "{name}"], "unless": {"widget": true}},
            "outputs": {"each": "outputs", "id": "{name}", "name": ["{label}", "{name}"]},
            "fields": {"each": "widgets", "name": "{name}", "value": "{value}"}},
          "Note": {"note": ["{title}\\n\\n{widgets_values.0}", "{widgets_values.0}"]},
          "MarkdownNote": {"note": ["**{title}**\\n\\n{widgets_values.0}", "{widgets_values.0}"], "markdown": true}}}
        """

    static let n8nText: String = """
        {"direction": "right",
         "nodes": {
          "*": {"fields": {"value": "{type|last name}", "unless": {"name": "{type|last name}"}}},
          "n8n-nodes-base.stickyNote": {"note": "{parameters.content}", "markdown": true}}}
        """

    static let dify: String = """
        {"match": ["data.type", "data.title", "data.desc"], "direction": "right", "nodeType": ["{data.type}", "{type}"],
         "nodes": {
          "*": {
            "title": "{data.title}", "inputs": {"id": "target"}, "outputs": {"id": "source"},
            "fields": [{"value": ["{data.model.name}", "{data.tool_label}", "{data.method} {data.url}", "{data.answer}"]},
              {"value": "{data.desc}"}]},
          "start": {"color": "#2563eb", "fields": [
            {"each": "data.variables", "name": "{variable}", "value": "{type}"}, {"value": "{data.desc}"}]},
          "end": {"color": "#d97706", "fields": [{"each": "data.outputs", "value": "{variable}"}, {"value": "{data.desc}"}]},
          "answer": {"color": "#d97706"}, "llm": {"color": "#6366f1"}, "knowledge-retrieval": {"color": "#16a34a"},
          "if-else": {"color": "#0891b2", "outputs": [
            {"each": "data.cases", "id": "{case_id}", "name": [
              "If {conditions.0.variable_selector.1} {conditions.0.comparison_operator} {conditions.0.value} \
        {logical_operator} {conditions.1.variable_selector.1} …",
              "If {conditions.0.variable_selector.1} {conditions.0.comparison_operator} {conditions.0.value}",
              "If {conditions.0.variable_selector.1} {conditions.0.comparison_operator}", "Case {@number}"]},
            {"id": "true", "name": "If", "unless": {"data.cases": true}}, {"id": "false", "name": "Else"}]},
          "question-classifier": {"color": "#16a34a",
            "outputs": {"each": "data.classes", "id": "{id}", "name": ["{name}", "Class {@number}"]}},
          "iteration-start": {"title": "", "shape": "circle", "fields": [], "outputs": []},
          "loop-start": {"title": "", "shape": "circle", "fields": [], "outputs": []},
          "custom-note": {"note": "{data.text}", "lexical": true}}}
        """
}
