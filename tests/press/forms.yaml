# The labels of one application form in each language, by what they ask for.
# Some are usual on forms, and some are this form's own.
labels:
  en: {person: Applicant, town: Place of birth, job: Occupation, firm: Sponsor, boat: Vessel, day: Date of birth, fee: Fee paid, code: Permit number, street: Home address, colour: Hull colour}
  de: {person: Antragsteller, town: Geburtsort, job: Beruf, firm: Bürge, boat: Boot, day: Geburtsdatum, fee: Gezahlte Gebühr, code: Aktenzeichen, street: Anschrift, colour: Farbe des Rumpfs}
  fr: {person: Demandeur, town: Lieu de naissance, job: Profession, firm: Garant, boat: Navire, day: Date de naissance, fee: Droits payés, code: Numéro de permis, street: Adresse, colour: Couleur de la coque}
  nl: {person: Aanvrager, town: Geboorteplaats, job: Beroep, firm: Borg, boat: Vaartuig, day: Geboortedatum, fee: Betaalde leges, code: Vergunningnummer, street: Woonadres, colour: Kleur van de romp}
  es: {person: Solicitante, town: Lugar de nacimiento, job: Profesión, firm: Avalista, boat: Embarcación, day: Fecha de nacimiento, fee: Tasa abonada, code: Número de permiso, street: Domicilio, colour: Color del casco}
  it: {person: Richiedente, town: Luogo di nascita, job: Professione, firm: Garante, boat: Imbarcazione, day: Data di nascita, fee: Tassa versata, code: Numero del permesso, street: Indirizzo, colour: Colore dello scafo}
entries:
  person: [Ada Reyes, Jon Vik, Mina K. Okafor, Pieter van Dam, Lucia Ferri]
  town: [Leeds, Kansas City, Bad Honnef, La Rochelle, Bergen op Zoom]
  job: [Employee, Account Manager, Nurse, Harbour Pilot, Teacher]
  firm: [Alder Tools Inc., Birch Labs LLC, Moor & Sons, The Northern Cooperative Society of Boat Builders and Sailmakers]
  boat: [Sea Holly, Petrel, Marianne II, Second Wind]
  street: [12 Mill Lane, "48 Quay Road, Flat 3", 7 Rue Haute, Am Hafen 19]
  colour: [Blue, Dark green, White]
