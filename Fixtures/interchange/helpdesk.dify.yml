app:
  name: Help desk
kind: app
workflow:
  graph:
    edges:
    - {id: e1, source: '1', sourceHandle: source, target: '2', targetHandle: target, type: custom}
    - {id: e2, source: '2', sourceHandle: 'false', target: '3', targetHandle: target, type: custom}
    nodes:
    - &box
      id: '1'
      type: custom
      width: 244
      height: 90
      position: {x: 30, y: 200}
      data: {type: start, title: Start, desc: '', variables: [{variable: question, type: paragraph}]}
    - <<: *box
      id: '2'
      height: 126
      position: {x: 330, y: 200}
      data:
        type: if-else
        title: Known?
        desc: ''
        cases:
        - case_id: 'true'
          conditions: [{variable_selector: ['1', question], comparison_operator: contains, value: refund}]
    - <<: *box
      id: '3'
      position: {x: 630, y: 260}
      data: {type: llm, title: Draft, desc: '', model: {name: small-chat}}
    - <<: *box
      id: '4'
      type: custom-note
      position: {x: 330, y: 380}
      data:
        type: ''
        title: ''
        desc: ''
        text: '{"root":{"children":[{"type":"paragraph","children":[{"type":"text","format":1,"text":"Review weekly"}]}]}}'
