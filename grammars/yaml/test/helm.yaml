{{- define "labels" -}}
app: {{ .Chart.Name }}
{{- end }}
{{- if .Values.enabled }}
kind: Deployment
metadata:
  name: {{ include "name" . }}-web
  labels:
    {{- include "labels" . | nindent 4 }}
  {{- with .Values.annotations }}
  annotations: {{ toYaml . | nindent 4 }}
  {{- end }}
spec:
  {{- /* A comment may hold }} */}}
  image: "{{ .Values.image }}:{{ .Values.tag | default "1" }}"
  ports:
    {{- range .Values.ports }}
    - port: {{ . }}
    {{- end }}
  volume:
    {{- if .Values.size }}
    limit: {{ .Values.size }}
    {{- else }}
    {}
    {{- end }}
  script: |
    {{- range .Values.commands }}
    run {{ . }}
    {{- end }}
{{- end }}
