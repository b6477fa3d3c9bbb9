records:
  incident:
    read: listing
    fields:
      incident_time:
        type: date
        day_first: false  # One day's log cannot show the order: 8/1/2024 is in August.
        labels: [Date / Time]
        required: true
        question: When was the incident reported?
      incident_number:
        labels: [Incident Number]
        pattern: '\d{4}-\d{8}'
        required: true
        question: Which number was the incident given?
      incident_location:
        labels: [Location]
        question: Where did it happen?
      nature:
        labels: [Nature]
        question: What kind of incident was it?
      incident_ori:
        labels: [Incident ORI]
        question: Which agency responded, by its identifier?

summaries:
  nature_counts: |
    SELECT nature, count(*) AS count
    FROM incident
    WHERE nature <> ''
    GROUP BY nature
    ORDER BY count DESC, nature
