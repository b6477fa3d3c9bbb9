# Non-disclosure agreements. A value's cues add up: from 1 it is accepted. See docs/readers.md.
records:
  nda:
    read: text
    fields:
      effective_date:
        question: From what date does the agreement bind?
        type: date
        text:
          cues:
            - {after: ',? ?\((hereinafter,? )?(the |this )?[“"‘'' ]*(\w+ )?effective date', weight: 2}
            - {before: 'effective date[”"]?( of this agreement)?( is| shall be| means|:)', weight: 2}
            - {before: 'effective( as)?( of| on| from)?( the| this)?', sentence: 'this [\w ,-]{0,60}agreement', weight: 0.75}
            - {before: '\b(made|entered( into)?|dated|executed|effective|as of|as at)( and \w+)?( on)?( the| this)?:?', opening: 1500, weight: 1.25}
            - {before: '\bthis', opening: 1500, weight: 0.5}
            - {before: '(made|enter(s|ed)? into|executed|signed)[^.]{0,80}(as of|on|this)( the)?', sentence: 'witness|this agreement', weight: 1}
            # The date of a letter, and that of a signature.
            - {opening: 600, weight: 0.5}
            - {before: '^|\n|confidential|copy|version|exhibit \S+( \S+)?', opening: 800, weight: 0.75}
            - {before: '(^|\n)date:', opening: 400, weight: 0.75}
            - {before: '\bdated?:?[ _\n]*', near: '/s/|\bby:|signature|title:|name:', weight: 1}
            # The date of another agreement, or the end of this one.
            - {before: '(that certain|\b(the|an?|prior|original) [\w ,&-]{0,50}(agreement|letter|plan)\b)[^.]{0,60}dated( as of| effective)?', weight: -2}
            - {before: 'until|through|expires?( on)?|terminates?( on)?|ending( on)?|prior to|before|after|since', weight: -3}
          if_unsure: leave_blank
      jurisdiction:
        question: The law of which state or country governs the agreement?
        type: class
        text:
          # Only where law or courts are named: an address names a state too.
          patterns:
            - '(?:[Ll]aws?|LAWS?)[^.;]{0,30}? (?:of|OF|in|IN) (?:[Tt]he |THE )?((?:[A-Z][\w.]* |of |state |commonwealth ){0,4}[A-Z]\w+)'
            - '\b(?:by|under|with|to|BY|UNDER|WITH),? (?:the )?(?:internal |substantive )?((?:[A-Z]\w+ ){1,2})(?:state |substantive |internal )?(?:[Ll]aw|LAW)'
            - '(?:State|STATE|Commonwealth|COMMONWEALTH|state|commonwealth) (?:of|OF) ((?:New |NEW |\w+[ht] |Rhode )?\w+)'
            - '\b((?:[A-Z]\w+ ){1,2})law (?:shall|will|governs|applies)'
          cues:
            - {sentence: 'govern(?!ment)|constru(ed|ction)|interpret|enforced (in|under)|subject to the laws?|choice of law|laws?\b[^.]{0,60} ((shall|will) (apply|control)|appl(y|ies) to this)|controlled by', weight: 1}
            - {before: 'laws?\b[^.;]{0,50}', weight: 0.5}
            - {after: '(state |substantive |internal )?law', weight: 0.5}
            - {sentence: 'this (\w+ ){0,2}(agreement|letter)|hereof|hereunder', weight: 0.25}
            - {before: '(govern(?!ment)|constru|interpret)[^.;]{0,120}', weight: 0.25}
            - {sentence: 'jurisdiction of|venue|courts? (of|in|located|sitting)', weight: 0.1}
            - {before: '(organi[sz]ed|incorporated|existing|formed|chartered|registered)[^.;]{0,70}', weight: -2}
            - {before: '(courts?|located|sitting|county)[^.;]{0,40}', weight: -0.4}
      term:
        question: For how long does the agreement run?
        text:
          patterns:
            - '(?i)\b(?=[\defnost])(?:(?:twenty|thirty|forty)[- ])?(?:\d{1,2}|one|two|three|four|five|six|seven|eight|nine|ten|twelve|fifteen|eighteen|thirty|sixty)(?: ?\(\w+\))?[- ](?:calendar |full )?(?:year|month)s?\b'
            - '(?i)\b(?:first|second|third|fourth|fifth|\d(?:st|nd|rd|th))(?: \(\d ?\w* ?\))?(?: year)? anniversary'
          rewrite:
            '^.*\((\d+)[^)]*\)': '\1'
            ' ?\(\w+\)| (calendar|full)': ''
            '( year)? anniversary': ' years'
            '^twenty[- ]four': '24'
            '^thirty[- ]six': '36'
            '^forty[- ]eight': '48'
            '^(one|first|1st)\b': '1'
            '^(two|second|2nd)\b': '2'
            '^(three|third|3rd)\b': '3'
            '^(four|fourth|4th)\b': '4'
            '^(five|fifth|5th)\b': '5'
            '^six\b': '6'
            '^seven\b': '7'
            '^eight\b': '8'
            '^nine\b': '9'
            '^ten\b': '10'
            '^twelve\b': '12'
            '^fifteen\b': '15'
            '^eighteen\b': '18'
            '^thirty\b': '30'
            '^sixty\b': '60'
            '[- ]years?$': ' years'
            '[- ]months?$': ' months'
            '^(1 \w+)s$': '\1'
          cues:
            - {before: '(agreement|\bterm\b|hereunder|hereof|letter)[^.;]{0,90}\b(terminate|expire|cease|end|lapse)s?\b[^.;]{0,130}', weight: 1.5}
            - {before: '\b(term|duration) of (this|the) (\w+ ){0,2}agreement\b[^.;]{0,40}\b(is|shall|will|expires)[^.;]{0,100}|ha(ve|s) a term of|(^|\n)(term|duration):', weight: 1.75}
            - {before: '(agreement|obligations?|hereunder|undertakings?)[^.;]{0,100}\b(remains?|continues?|be|is) (in (full )?(force|effect)|effective|binding|valid|for|until)[^.;]{0,90}', weight: 1.25}
            - {before: '(obligations?|agreement|duty|duties)[^.;]{0,100}\b(survive|extend|continue|apply|expire|terminate|last)s?\b[^.;]{0,100}', weight: 0.5}
            - {sentence: 'obligations? [^.;]{0,80}(this (letter )?agreement|hereunder|confiden)|in (strict )?confidence', weight: 0.5}
            - {near: '\b(term|termination|duration|expiration)( and \w+| of agreement)?[.:;\n]', weight: 0.25}
            - {after: '\W*(period )?(from|after|following|of) (the )?(effective )?date', weight: 0.25}
            # How long duties outlast the agreement is its term only if it states no other.
            - {after: '[^.;]{0,12}(from|after|following) [^.;]{0,30}(termination|expiration)', weight: -0.25}
            - {before: 'survive [^.;]{0,30}(termination|expiration)[^.;]{0,60}', weight: -1}
            - {after: '[’'']? ?(before|prior|(written |advance )?notice|in advance)', weight: -3}
            - {before: '(successive|additional|renew\w* for( an?)?)', weight: -1}
            # Promises not to hire, compete or buy shares have periods of their own.
            - {after: '[^.;]{0,190}\b(solicit|hire|compet|acquire)', weight: -1.5}
            - {before: '\b(solicit|standstill|compet|employment|severance)[^.;]{0,150}', weight: -1.5}
            - {after: '[^.;]{0,70}employment|(after|from the date) I ', weight: -1.5}
          if_unsure: leave_blank

  nda_party:
    read: text
    fields:
      party:
        question: Who are the parties to the agreement?
        text:
          many: true
          patterns:
            # A company: capitalised words, and a legal form.
            - >-
              (?x) (?=[A-Z0-9a-z]\w?[A-Z]|[A-Z]) (?<![\w&.’'-])
              (?: (?! (?i:agreement|between|and|among|by|the|this|of|for|to|dear|whereas|confidential|exhibit|employee|executive|accepted|agreed)\b | (?i:inc|llc|ltd|corp)\b | Corporation,?\ (?!Ltd|Limited|Inc) )
                  (?:[A-Z]|[0-9a-z]\w?[A-Z]) [\w&.’'!/-]* (?:,(?=\ \w+,?\ &))? \ (?:&\ |of\ (?:the\ )?|\(\w+\)\ )? ){0,5}
              (?! (?i:agreement|and|the|this|by|each|such|any|a|of|to)\b )
              (?:[A-Z]|[0-9a-z]\w?[A-Z]) [\w&.’'!/-]* \ ? ,? \ (?:&\ )?
              (?: (?:Co\.|CO\.|Company|COMPANY|Corporation|CORPORATION),?\ (?=L|I) )?
              (?: (?:Inc|INC|Corp|CORP|Ltd|LTD)\b\.? | C[oO]\. | L\.L\.[CP]\.? | L\.P\.? | [SN]\.[AV]\.? | K\.K\. | B\.V\.? | S\.p\.A\.?
                | (?:Incorporated|INCORPORATED|Corporation|CORPORATION|Company|COMPANY|Limited|LIMITED|LLC|LLP|LP|PLC|plc|GmbH|AG|SA|SE|NV|BV|AB|A/S)\b (?!\ (?:Liability|Partnership)) )
            # Any other name that is described or given a short name.
            - >-
              (?x) (?:\b(?:and|between|AND|BETWEEN|by|I,):?\s|,\ )
              ((?:[A-Z][\w&.’'-]*\ ){1,4}[A-Z][\w’'-]+(?:,?\ (?:Jr|Sr)\.)?)
              (?= \ ?,?\ (?:an?\ |residing|located|who|of\ \d|with\ |having\ |\((?:the\ |hereinafter|[“"])) )
            # A person who is given a role, or follows the first party.
            - >-
              (?x) (?:\n|:\ ) ([A-Z][A-Za-z]+\ (?:[A-Z]\.\ )?[A-Z][A-Za-z’'-]+) (?=\ \((?:the\ )?[“"]?(?i:employee|executive|consultant|you)\b)
              | \bI,\ ([A-Z][a-z]+\ (?:[A-Z]\.\ )?[A-Z][A-Za-z’'-]+) (?=,)
              | [)”"],?\ and\ ([A-Z][a-z]+\ (?:[A-Z]\.\ )?[A-Z][a-z]+) (?=[.,]|\ [a-z(])
            # A person who signs or is addressed.
            - >-
              (?x) (?:(?i:employee|executive|consultant|recipient)(?:\ [Nn]ame)?:?\s(?:/s/\ |Name:\ )|\bM[rs]\.\ )
              ([A-Z][a-z]+\ (?:[A-Z]\.\ )?[A-Z][a-z]+)\b(?!:)
          rewrite:
            ' ?, (?=(inc|l\.?l\.?[cp]|l\.?p|ltd|limited|corp|co|plc|[sn]\.?[av])\b)': ' '
            '\bL\.L\.([CP])\.?$': 'LL\1'
            '\bL\.P\.?$': LP
            '\b(inc|corp|ltd)$': '\1.'
          cues:
            - {opening: 1500, weight: 0.3}
            - {before: '\b(between|among):?\s?(\(\w\) )?(the )?', opening: 3000, weight: 0.7}
            - {before: '\b(between|among)\b[\s\S]*\band:?\s?(\(\w+\) )?(the )?|[),;] and\s?(\(\w+\) )?(the )?', opening: 3000, weight: 0.5}
            - {before: '\bbetween:? [\w&.,’'' -]{3,80} and', opening: 3000, weight: 0.25}
            - {after: '\s?,? ?an? [\w .-]{0,40}(corporation|company|partnership|individual|bank|association|resident)', opening: 3000, weight: 0.4}
            - {after: '[^()]{0,120}\([^()]{0,120}[“"‘]', opening: 3000, weight: 0.4}
            - {after: '\s?,? ?\((the |hereinafter[\w ]{0,25})?[“"]?(company|employee|executive|employer|recipient|you)\b', weight: 0.7}
            - {before: '\bparties:?\s(\(\w\) )?|\n(company|recipient|discloser|(disclosing|receiving) party):|\bI,', opening: 1500, weight: 0.7}
            - {repeated: 2, weight: 0.3}
            - {after: '\s?([^\n]{0,50}\s)?(by\b ?[:_/]|/s/)', weight: 0.7}
            - {before: '(employee|executive|consultant)( name)?:?\s(/s/|name:)', weight: 1}
            - {after: '\s(c/o|\d+ \w+|one \w+|attn|attention)', opening: 700, weight: 0.4}
            # Not a name, or named in passing: an adviser, an affiliate, the receiver of a copy.
            - {value: '^(the |a )?(\w+ )?(receiving|disclosing|delaware|nevada|california|new york|limited liability|parent|successor|holding|affiliated|target|acquiring) (company|corporation|party)$|agreement|street|avenue|suite|drive|road|officer|president|counsel|(confidential|proprietary) information|parties|material$|representatives|affiliates|subsidiaries|^(new|north|south|west|rhode|united) \w+$', weight: -3}
            - {before: '\b(an?|its|other than|including|subsidiary of|affiliate of|licensee of|c/o|copy to:?)\s?', weight: -1}
            - {after: '[^.]{0,40}\b(financial advis|as agent|on behalf of the company)', weight: -1}
            - {before: '\bby:?', after: ',? its\b', weight: -1}
          if_unsure: leave_blank

vocabularies:
  jurisdiction:
    Alabama: [Alabama]
    Alaska: [Alaska]
    Arizona: [Arizona]
    Arkansas: [Arkansas]
    California: [California]
    Colorado: [Colorado]
    Connecticut: [Connecticut]
    Delaware: [Delaware]
    District of Columbia: [District of Columbia]
    Florida: [Florida]
    Georgia: [Georgia]
    Hawaii: [Hawaii]
    Idaho: [Idaho]
    Illinois: [Illinois]
    Indiana: [Indiana]
    Iowa: [Iowa]
    Kansas: [Kansas]
    Kentucky: [Kentucky]
    Louisiana: [Louisiana]
    Maine: [Maine]
    Maryland: [Maryland]
    Massachusetts: [Massachusetts]
    Michigan: [Michigan]
    Minnesota: [Minnesota]
    Mississippi: [Mississippi]
    Missouri: [Missouri]
    Montana: [Montana]
    Nebraska: [Nebraska]
    Nevada: [Nevada]
    New Hampshire: [New Hampshire]
    New Jersey: [New Jersey]
    New Mexico: [New Mexico]
    New York: [New York]
    North Carolina: [North Carolina]
    North Dakota: [North Dakota]
    Ohio: [Ohio]
    Oklahoma: [Oklahoma]
    Oregon: [Oregon]
    Pennsylvania: [Pennsylvania]
    Puerto Rico: [Puerto Rico]
    Rhode Island: [Rhode Island]
    South Carolina: [South Carolina]
    South Dakota: [South Dakota]
    Tennessee: [Tennessee]
    Texas: [Texas]
    Utah: [Utah]
    Vermont: [Vermont]
    Virginia: [Virginia]
    Washington: [Washington]
    West Virginia: [West Virginia]
    Wisconsin: [Wisconsin]
    Wyoming: [Wyoming]
    Alberta: [Alberta]
    Australia: [Australia]
    Bermuda: [Bermuda]
    British Columbia: [British Columbia]
    Cayman Islands: [Cayman Islands]
    China: [China]
    England: [England, English]
    France: [France, French]
    Germany: [Germany, German]
    Hong Kong: [Hong Kong]
    India: [India]
    Ireland: [Ireland, Irish]
    Israel: [Israel, Israeli]
    Japan: [Japan, Japanese]
    Netherlands: [Netherlands, Dutch]
    Ontario: [Ontario]
    Quebec: [Quebec]
    Scotland: [Scotland]
    Singapore: [Singapore]
    Sweden: [Sweden, Swedish]
    Switzerland: [Switzerland, Swiss]
